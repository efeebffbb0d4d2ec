// Next goes one line at a time, over real and inlined calls, and shows each assignment.
#include <cstdio>

__device__ __noinline__ int twice(int value) {
  return value * 2;  // @in_call
}

__device__ __forceinline__ int add_nine(int value) {
  return value + 9;  // @in_inlined
}

__global__ void advance(int *out, int seed) {
  int lane = threadIdx.x;
  int total = seed + lane;  // @begun
  total = twice(total);     // @called
  total = total - seed;     // @reduced
  total = add_nine(total);  // @inlined
  total = total * 3;        // @tripled
  out[lane] = total;        // @stored
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  advance<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof(int), cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
