// The second launch of a kernel is seen like the first, with its own shape and arguments.
#include <cstdio>

__global__ void stamp(int *out, int seed) {
  int mark = seed + blockDim.x + threadIdx.x;
  out[threadIdx.x] = mark + seed;  // @stamped
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  stamp<<<1, 32>>>(out, 41);
  stamp<<<1, 8>>>(out, 700);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  return 0;
}
