// Shared memory past the default limit of 48 KiB can be read.
#include <cstdio>

constexpr int kWords = 15 * 1024;

__global__ void stretch(int *out, int seed) {
  extern __shared__ int words[];
  int lane = threadIdx.x;
  for (int i = lane; i < kWords; i += 32) {
    words[i] = seed + 2 * i;
  }
  __syncthreads();
  int *boundary = words + 12 * 1024;
  int *tail = words + kWords - 1 - lane;
  out[lane] = *tail + boundary[-1] + words[lane];  // @filled
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  cudaFuncSetAttribute(stretch, cudaFuncAttributeMaxDynamicSharedMemorySize, kWords * sizeof(int));
  stretch<<<1, 32, kWords * sizeof(int)>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof(int), cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
