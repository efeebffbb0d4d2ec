// A local that is assigned again, and then never read, is still known to the debugger.
#include <cstdio>

#pragma nv_diag_suppress declared_but_not_referenced, set_but_not_used

__global__ void tally(int *out, int seed) {
  int lane = threadIdx.x;
  int once = seed + lane;
  int twice = seed * lane;
  out[lane] = seed - lane;  // @stored
  twice = twice + 5;
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  tally<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
