// A kernel stops although the thread that started CUDA and launched it is not the main one.
#include <cstdio>
#include <thread>

__global__ void fill(int *out, int seed) {
  int value = seed * 2 + threadIdx.x;
  out[threadIdx.x] = value + seed;  // @filled
}

void work(int seed, int *result) {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  fill<<<1, 32, 0, cudaStreamPerThread>>>(out, seed + 1);
  cudaError_t status = cudaStreamSynchronize(cudaStreamPerThread);
  cudaMemcpy(result, out + 3, sizeof(int), cudaMemcpyDeviceToHost);
  std::printf("status=%d\n", status);  // @finished
}

int main() {
  int result = 0;
  std::thread worker(work, 40, &result);
  worker.join();
  std::printf("result=%d\n", result);
  return 0;
}
