// The same number has other bits in each format, and each reads as the number that it holds.
#include <cuda_fp8.h>

#include <cstdio>

__global__ void quantise(int *out, int seed) {
  float base = seed - 40 + threadIdx.x % 4 * 0.25f;
  __nv_fp8_e4m3 precise(base * 8);
  __nv_fp8_e5m2 ranged(base * 8);
  __nv_fp8_e4m3 negative(base * -2);
  __nv_fp8_e4m3 saturated(base * 1000);
  __nv_fp8_storage_t precise_bits = precise.__x;
  __nv_fp8_storage_t ranged_bits = ranged.__x;
  int sum = precise_bits + ranged_bits;  // @converted
  out[threadIdx.x] = sum + int(float(precise) + float(ranged) + 2 * float(negative) + float(saturated));
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  quantise<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
