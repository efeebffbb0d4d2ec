// A bfloat16 has a float's range: 2 to the 20th is far beyond any half.
#include <cuda_bf16.h>

#include <cstdio>

__global__ void truncate_floats(int *out, int seed) {
  float base = seed + threadIdx.x;
  __nv_bfloat16 weight = __float2bfloat16(base + 0.5f);
  __nv_bfloat16 negative = __float2bfloat16(base * -2);
  __nv_bfloat16 large = __float2bfloat16(base * 1048576);
  __nv_bfloat162 pair = __floats2bfloat162_rn(base * 0.25f, base * -8);
  __nv_bfloat16_raw raw = weight;
  int sum = raw.x + int(__bfloat162float(large));  // @converted
  out[threadIdx.x] = sum + int(2 * __bfloat162float(weight) + __bfloat162float(negative) + __high2float(pair));
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  truncate_floats<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
