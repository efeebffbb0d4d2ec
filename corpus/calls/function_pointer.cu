// A function pointer names its target, and a call through it has a full backtrace.
#include <cstdio>

using Operation = int (*)(int);

struct Stage {
  Operation apply;
  int operand;
};

__device__ __noinline__ int twice(int value) { return value * 2; }

__device__ __noinline__ int negate(int value) {
  return -value;  // @negated
}

__device__ Operation table[2] = {twice, negate};

__global__ void dispatch(int *out, int seed) {
  int lane = threadIdx.x;
  Operation chosen = table[(seed + lane) % 2];
  int (*spare)(int) = seed > 100 ? twice : nullptr;
  Stage stage = {table[seed % 2], seed + lane};
  int staged = stage.apply(stage.operand);  // @dispatched
  out[lane] = staged + chosen(seed) + (spare ? spare(lane) : 5);
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  dispatch<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof(int), cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
