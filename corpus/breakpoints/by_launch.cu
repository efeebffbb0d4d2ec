// Breaking on launch stops in each of several kernels, however it was launched.
#include <cstdio>

__global__ void produce(int *out, int seed) {
  int lane = threadIdx.x;
  out[lane] = seed + lane;  // @produced
}

__global__ void consume(int *out, int factor) {
  int lane = threadIdx.x;
  out[lane] *= factor;  // @consumed
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  cudaStream_t stream;
  cudaStreamCreate(&stream);
  produce<<<1, 32, 0, stream>>>(out, 41);
  int factor = 6;
  void *arguments[] = {&out, &factor};
  cudaLaunchKernel(reinterpret_cast<void *>(consume), dim3(1), dim3(16), arguments, 0, stream);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof(int), cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
