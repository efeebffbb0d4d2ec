// Nested loops, and a later loop that reuses a counter's name, each keep their own.
#include <cstdio>

__global__ void sweep(int *out, int seed) {
  int lane = threadIdx.x;
  int sum = lane;
  for (int row = seed; row < seed + 2; ++row) {
    for (int column = 5; column < 7; ++column) {
      sum += row * column;  // @nested
    }
  }
  const short bonuses[2] = {short(seed + lane), short(seed * 3)};
  for (short row : bonuses) {
    sum += row;  // @ranged
  }
  out[lane] = sum;
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  sweep<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof(int), cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
