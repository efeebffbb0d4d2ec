// Each thread has its own copy of an array in local memory.
#include <cstdio>

__global__ void tabulate(int *out, int seed) {
  int lane = threadIdx.x;
  int history[6];
  short table[2][3];
  for (int i = 0; i < 6; ++i) {
    history[i] = seed + 10 * lane + i;
    table[i / 3][i % 3] = seed * (i / 3 + 2) + 7 * (i % 3) + lane;
  }
  int pick = (seed + lane) % 6;
  out[lane] = history[pick] + table[pick / 3][pick % 3];  // @picked
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  tabulate<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof(int), cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
