// One source line is compiled three times, and a breakpoint on it must stop in all three.
#include <cstdio>

template <typename T>
__device__ __noinline__ T midpoint(T low, T high) {
  T half = (high - low) / 2;
  return low + half + (high < low);  // @halved
}

__global__ void bisect(int *out, int seed) {
  int base = seed + threadIdx.x;
  int whole = midpoint(base, base + 14);
  double real = midpoint(base + 0.5, base + 3.0);
  long long wide = midpoint(-10000000000LL, base * 2LL);
  out[threadIdx.x] = whole + int(real * 4) + wide % 1009;
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  bisect<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
