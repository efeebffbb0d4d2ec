// Next does not detour through a line that does not run.
#include <cstdio>

__global__ void decide(int *out, int seed) {
  int lane = threadIdx.x;
  int score = seed + lane;  // @begun
  if (seed > 100) {
    score = score * 9;  // @huge
  } else if (seed > 40) {
    score = score + 200;  // @large
  } else {
    score = score - 7;  // @small
  }
  score = score * 2;  // @joined
  while (seed < 0) {
    seed += score;  // @looped
  }
  if (seed % 2 == 1) {
    score = score + seed;  // @odd
  } else {
    score = score - seed;  // @even
  }
  out[lane] = score;  // @stored
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  decide<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof(int), cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
