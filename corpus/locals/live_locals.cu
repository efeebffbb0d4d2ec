// Each local is set before a loop, a branch and a call, and is used only after them all: it is live throughout.
#include <cstdio>

__device__ __noinline__ int scramble(int value) { return value * 7 % 31; }

__global__ void survive(int *out, int seed) {
  int lane = threadIdx.x;
  int early = seed + lane;
  int alias = early;
  float scale = early * 0.5f;
  long long wide = early * 1000000007LL;
  int *slot = out + lane;
  int sum = 0;
  for (int round = 0; round < 3; ++round) sum += lane + round;
  int chosen = seed;
  if (lane % 2) chosen = -seed;
  __syncwarp();
  int mixed = scramble(sum);
  *slot = mixed + 1;
  *slot += lane + early + alias + int(scale) + wide % 1009 + sum + chosen + mixed + seed;  // @used
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  survive<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
