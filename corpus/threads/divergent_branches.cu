// Only the lanes that took a branch are active in it, and all are after __syncwarp.
#include <cstdio>

__global__ void diverge(int *out, int seed) {
  int lane = threadIdx.x;
  int share = seed + lane;
  if (lane < 12) {
    share += 100;  // @low
    __syncwarp(0xfff);
    if (lane % 4 == 3) {
      share *= 2;  // @nested
    }
  } else {
    share -= 500;  // @high
  }
  __syncwarp();
  out[lane] = share;  // @rejoined
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  diverge<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof(int), cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
