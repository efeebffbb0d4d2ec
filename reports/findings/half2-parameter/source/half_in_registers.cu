// A half reads as the number that it holds: alone, as an argument, and as either part of a half2.
#include <cuda_fp16.h>

#include <cstdio>

__device__ __noinline__ float weigh(__half weight, __half2 pair) {
  __half negative = __float2half(-0.5f * __half2float(weight));
  __half2 swapped = __floats2half2_rn(__high2float(pair), __low2float(pair));
  __half_raw raw = weight;
  float sum = raw.x;  // @converted
  return sum + __half2float(weight) + __half2float(negative) + __low2float(swapped) + __low2float(pair);
}

__global__ void halve(int *out, int seed) {
  float base = seed + threadIdx.x;
  out[threadIdx.x] = 4 * weigh(__float2half(base + 0.5f), __floats2half2_rn(base * 0.25f, base * -8));
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  halve<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
