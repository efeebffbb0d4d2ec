// Global memory shows what the host copied in and what the kernel has stored since.
#include <cstdio>

struct Reading {
  int sensor;
  float level;
};

__global__ void adjust(int *out, Reading *readings, int seed) {
  int lane = threadIdx.x;
  Reading *mine = readings + lane;
  mine->sensor += seed;  // @untouched
  __syncthreads();
  out[lane] = readings[31 - lane].sensor + int(mine->level);  // @adjusted
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  Reading samples[32];
  for (int i = 0; i < 32; ++i) {
    samples[i] = {200 + i, 2.5f + i};
  }
  Reading *readings;
  cudaMalloc(&readings, sizeof(samples));
  cudaMemcpy(readings, samples, sizeof(samples), cudaMemcpyHostToDevice);
  adjust<<<1, 32>>>(out, readings, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof(int), cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
