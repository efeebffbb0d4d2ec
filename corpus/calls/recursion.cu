// Each level of a recursion has its own frame and values.
#include <cstdio>

__device__ __noinline__ int descend(int depth, int carried) {
  int here = carried + depth * 10;
  if (depth == 2) {
    return here + carried + depth;  // @bottom
  }
  int below = descend(depth - 1, here);  // @recursed
  return below + here + depth;           // @unwound
}

__global__ void start(int *out, int seed) {
  int lane = threadIdx.x;
  out[lane] = descend(seed / 8, seed + lane);  // @started
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  start<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof(int), cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
