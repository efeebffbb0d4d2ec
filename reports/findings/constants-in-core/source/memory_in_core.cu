// A core dump holds constant, global, shared and local memory as they were at the fault.
#include <cstdio>

__constant__ int limits[4] = {15, 25, 35, 45};
__constant__ double gain;
__device__ int history[3] = {71, 72, 73};

__global__ void sample(int *out, const int *missing, int seed) {
  __shared__ int tile[4];
  int lane = threadIdx.x;
  int recent[2] = {seed + lane, seed - lane};
  tile[lane] = limits[lane] + seed;
  __syncthreads();
  if (lane == 3) {
    out[0] = missing[lane] + seed;  // @read
    out[1] = tile[lane] + recent[lane % 2] + history[lane % 3] + int(gain);
  }
}

int main() {
  int *out;
  cudaMalloc(&out, 2 * sizeof(int));
  double chosen = 6.25;
  cudaMemcpyToSymbol(gain, &chosen, sizeof chosen);
  sample<<<1, 4>>>(out, nullptr, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  return 0;
}
