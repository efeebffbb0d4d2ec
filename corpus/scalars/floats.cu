// Each value is exact, and some differ from a rounder neighbour only in the last bit of the significand.
#include <cstdio>

__global__ void measure(int *out, int seed, float tenth, double third) {
  int base = seed + threadIdx.x;
  float quarter = base * 0.25f;
  float negative = base * -1024.5f;
  float last_bit = 16777215 - 2 * base;
  double eighth = base + 0.125;
  double long_last_bit = 9007199254740991LL - 2 * base;
  double widened = tenth;
  double spread = long_last_bit - 9007199254740000.0 + last_bit;  // @measured
  out[threadIdx.x] = int(spread + quarter + negative + eighth) + (widened < third) + (tenth > 0);
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  measure<<<1, 32>>>(out, 41, 0.1f, 1.0 / 3);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
