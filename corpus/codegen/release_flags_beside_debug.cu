// -O3 and -DNDEBUG, left on the command line beside -G, optimise the host alone: the kernel keeps its loop and call.
#include <cstdio>

__device__ int triple(int value) {
  int tripled = value * 3;
  return tripled - value / 100;  // @tripled
}

__global__ void grow(int *out, int seed) {
  int total = seed + threadIdx.x;
  for (int round = 2; round < 5; ++round) {
    total = triple(total) + round;  // @called
  }
  out[threadIdx.x] = total;
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  grow<<<1, 32>>>(out, 7);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int total = 0;
  cudaMemcpy(&total, out + 3, sizeof total, cudaMemcpyDeviceToHost);
  std::printf("total=%d\n", total);
  return 0;
}
