// A gridDim and a blockIdx beyond 16 bits are not cut short.
#include <cstdio>

__global__ void reach(int *out, int seed) {
  if (blockIdx.x == gridDim.x - 2) {
    unsigned blocks = gridDim.x;
    int ticket = seed + blockIdx.x + threadIdx.x;
    out[threadIdx.x] = ticket + blocks;  // @reached
  }
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  reach<<<70003, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof(int), cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
