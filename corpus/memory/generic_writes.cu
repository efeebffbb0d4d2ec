// A write through a generic pointer reaches local, shared and global memory.
#include <cstdio>

__device__ int in_global[32];

__device__ __noinline__ int combine(int *to_local, int *to_shared, int *to_global) {
  return *to_local + 2 * *to_shared + 3 * *to_global;  // @combined
}

__global__ void expose(int *out, int seed) {
  __shared__ int in_shared[32];
  int lane = threadIdx.x;
  int in_local = seed + lane;
  in_shared[lane] = seed + 100 + lane;
  in_global[lane] = seed + 200 + lane;
  out[lane] = combine(&in_local, &in_shared[lane], &in_global[lane]);
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  expose<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof(int), cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
