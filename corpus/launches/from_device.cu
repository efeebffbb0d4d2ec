// A kernel launched by another kernel stops as a kernel of its own, with the arguments that its parent gave it.
#include <cstdio>

__global__ void child(int *out, int base, float weight) {
  int share = base + threadIdx.x;
  out[threadIdx.x] = share + int(weight * 2) + base;  // @shared
}

__global__ void parent(int *out, int seed) {
  int base = seed * 10;
  child<<<1, 16>>>(out, base, seed + 0.5f);  // @launched
}

int main() {
  int *out;
  cudaMalloc(&out, 16 * sizeof(int));
  parent<<<1, 1>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
