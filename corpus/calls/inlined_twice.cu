// Each inlined copy of a function has its own values and its own caller.
#include <cstdio>

__device__ __forceinline__ int triple(int value) {
  int tripled = value * 3;
  return tripled + value;  // @tripled
}

__device__ __noinline__ int relay(int carried) {
  int relayed = triple(carried + 100);  // @relayed
  return relayed + carried;
}

__global__ void repeat(int *out, int seed) {
  int lane = threadIdx.x;
  int first = triple(seed + lane);   // @first
  int second = triple(seed - lane);  // @second
  int third = relay(seed * 2);       // @third
  out[lane] = first + second + third;
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  repeat<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof(int), cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
