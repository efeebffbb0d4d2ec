// A parameter or a local hides a file-scope variable, which :: still reaches.
#include <cstdio>

__device__ int level = 900;
__device__ int limit = 7000;

__device__ __noinline__ int unhidden(int extra) {
  return level + limit + extra;  // @plain
}

__global__ void hide(int *out, int level) {
  int lane = threadIdx.x;
  short limit = level + lane;
  out[lane] = unhidden(level + limit) + ::level + ::limit + level + limit;  // @hidden
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  hide<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof(int), cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
