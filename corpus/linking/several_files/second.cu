#include "clamp.cuh"

__global__ void second(int *out, int seed) {
  int doubled = out[threadIdx.x] * 2;
  out[threadIdx.x] = clamp_to(doubled, seed) + doubled;  // @second_call
}

void launch_second(int *out, int seed) { second<<<1, 32>>>(out, seed); }
