// Every element differs, so none can be folded or guessed.
#include <cstdio>

__global__ void count_up(int *out, int seed) {
  int lane = threadIdx.x;
  int series[260];
  for (int index = 0; index < 260; ++index) series[index] = seed + lane + index;
  int *tail = series + 256;
  out[lane] = series[lane * 8] + tail[lane % 4];  // @stored
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  count_up<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
