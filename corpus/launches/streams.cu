// A kernel in one stream, made to wait for another stream's event, sees that stream's results.
#include <cstdio>

__global__ void produce(int *values, int seed) {
  int made = seed + threadIdx.x;
  values[threadIdx.x] = made;  // @produced
}

__global__ void consume(int *out, const int *values, int factor) {
  int taken = values[2 * threadIdx.x];
  out[threadIdx.x] = taken * factor + values[0];  // @consumed
}

int main() {
  int *values, *out;
  cudaMalloc(&values, 32 * sizeof(int));
  cudaMalloc(&out, 16 * sizeof(int));
  cudaStream_t producer, consumer;
  cudaStreamCreateWithFlags(&producer, cudaStreamNonBlocking);
  cudaStreamCreateWithFlags(&consumer, cudaStreamNonBlocking);
  cudaEvent_t produced;
  cudaEventCreate(&produced);

  produce<<<1, 32, 0, producer>>>(values, 41);
  cudaEventRecord(produced, producer);
  cudaStreamWaitEvent(consumer, produced);
  consume<<<1, 16, 0, consumer>>>(out, values, 5);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
