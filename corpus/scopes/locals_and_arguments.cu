// Each frame lists its own parameters and locals, and no other frame's.
#include <cstdio>

__device__ __noinline__ int no_parameters() {
  int own = threadIdx.x + 60;
  return own * 2;  // @innermost
}

__device__ __noinline__ int no_locals(int base, short step) {
  return no_parameters() + base + step;  // @middle
}

__global__ void list(int *out, int seed) {
  int lane = threadIdx.x;
  int before = seed + lane;
  int after = no_locals(before, 9);  // @outermost
  out[lane] = before + after + seed;
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  list<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof(int), cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
