// Under lazy loading, a device breakpoint does not fire in the host function below the kernel.
#include <cstdio>

__global__ void fill(int *out, int seed) {
  int lane = threadIdx.x;
  int value = seed + 4 * lane;
  out[lane] = value;  // @filled
}
int next_seed(int previous) {
  return previous + 12;  // @below
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  int seed = next_seed(17);
  fill<<<1, 32>>>(out, next_seed(seed));
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof(int), cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
