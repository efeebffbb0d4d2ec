// Each element has tail padding and an array of its own, so a wrong stride at either level shows.
#include <cstdio>

struct Reading {
  double time;
  short samples[3];
};
struct Columns {
  int ids[3];
  float levels[3];
};

__global__ void record(int *out, int seed) {
  int base = seed + threadIdx.x;
  int pick = threadIdx.x % 3;
  Reading readings[3];
  Columns columns;
  for (int index = 0; index < 3; ++index) {
    readings[index] = {base + index * 0.25, {short(base), short(index + 10), short(-base - index)}};
    columns.ids[index] = base * 10 + index;
    columns.levels[index] = base - index * 0.5f;
  }
  out[threadIdx.x] = readings[pick].samples[2] + columns.ids[pick] + int(columns.levels[pick]);  // @stored
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  record<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
