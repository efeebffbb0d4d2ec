// After an assignment, a local shows its new value, even if the program never reads that.
#include <cstdio>

__global__ void bump(int *out, int seed) {
  int lane = threadIdx.x;
  int count = seed + lane;
  int doubled = count * 2;
  count = count + 100;
  out[lane] = doubled + seed;  // @stored
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  bump<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
