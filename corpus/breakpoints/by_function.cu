// A breakpoint on a function's name stops once for each call.
#include <cstdio>

__device__ __noinline__ int square(int side) {
  return side * side;  // @squared
}

__device__ __forceinline__ int shift(int value) { return value + 17; }

__global__ void apply(int *out, int seed) {
  int lane = threadIdx.x;
  int first = square(seed + lane);
  int second = square(shift(lane));
  int third = shift(first);
  int fourth = shift(second);
  out[lane] = third + fourth;  // @stored
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  apply<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof(int), cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
