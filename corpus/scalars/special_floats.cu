// The values are made from their bits, so no flag that changes arithmetic can change them.
#include <cstdio>

__global__ void specials(int *out, unsigned exponent, long long long_exponent) {
  unsigned lane = threadIdx.x;
  float infinite = __uint_as_float(exponent | lane << 31);
  float not_a_number = __uint_as_float(exponent | 0x400000 | lane);
  float zero = __uint_as_float(lane << 31);
  float largest = __uint_as_float(exponent - 1);
  float subnormal = __uint_as_float(lane + 41);
  double long_infinite = __longlong_as_double(long_exponent);
  double long_nan = __longlong_as_double(long_exponent | 1LL << 51);
  double long_largest = __longlong_as_double(long_exponent - 1);
  double long_subnormal = __longlong_as_double(lane + 41);
  out[lane] = 0;  // @made
  out[lane] += (__float_as_uint(infinite) ^ __float_as_uint(not_a_number) ^ __float_as_uint(zero)) % 1009;
  out[lane] += (__float_as_uint(largest) ^ __float_as_uint(subnormal)) % 1009;
  out[lane] += (__double_as_longlong(long_infinite) ^ __double_as_longlong(long_nan)) % 1009;
  out[lane] += (__double_as_longlong(long_largest) ^ __double_as_longlong(long_subnormal)) % 1009;
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  specials<<<1, 32>>>(out, 0x7f800000, 0x7ff0000000000000);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
