// A source in a folder with an accent and an apostrophe in its name builds, and can be debugged.
#include <cstdio>

__global__ void mark(int *out, int seed) {
  int marked = seed + threadIdx.x;
  out[threadIdx.x] = marked;  // @marked
}

int main() {
  int seed = 41;
  std::printf("seed=%d\n", seed);  // @started
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  mark<<<1, 32>>>(out, seed);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  return 0;
}
