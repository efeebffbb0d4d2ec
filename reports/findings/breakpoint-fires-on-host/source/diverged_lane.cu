// A breakpoint that only a diverged lane reaches is reported as a breakpoint, not as SIGTRAP.
#include <cstdio>

__global__ void split(int *out, int seed) {
  int lane = threadIdx.x;
  int share = seed + lane;
  if (lane == 19) {
    share *= 5;  // @alone
  } else {
    share += 300;  // @others
  }
  out[lane] = share;
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  split<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 19, sizeof(int), cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
