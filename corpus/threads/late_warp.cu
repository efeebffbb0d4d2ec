// A thread in the last warp of the last block can be reached, and has its own values.
#include <cstdio>

__global__ void number(int *out, int seed) {
  int rank = blockIdx.x * blockDim.x + threadIdx.x;
  int ticket = seed + 3 * rank;
  if (rank >= 960) {
    out[rank - 960] = ticket;  // @numbered
  }
}

int main() {
  int *out;
  cudaMalloc(&out, 64 * sizeof(int));
  number<<<4, 256>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 63, sizeof(int), cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
