// Taking a local's address moves it to memory; a copy left in a register would be stale.
#include <cstdio>

__device__ __noinline__ void divide(int value, int *quotient, int *remainder, double *exact) {
  *quotient = value / 8;
  *remainder = value % 8;
  *exact = value / 8.0;  // @dividing
  *exact += *quotient * 100 + *remainder * 10;
}

__global__ void split(int *out, int seed) {
  int quotient = -seed;
  int remainder = -2 * seed;
  double exact = -0.5;
  int old_quotient = quotient;
  divide(seed + threadIdx.x, &quotient, &remainder, &exact);
  out[threadIdx.x] = quotient + remainder + int(exact * 8) + old_quotient;  // @stored
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  split<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
