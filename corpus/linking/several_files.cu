// A header's function, compiled into two files, stops for the kernels of both and names the right caller.
#include <cstdio>

#include "several_files/clamp.cuh"

__global__ void first(int *out, int seed) {
  int raised = seed + 10 * threadIdx.x;
  out[threadIdx.x] = clamp_to(raised, 60) + raised;  // @first_call
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  first<<<1, 32>>>(out, 41);
  launch_second(out, 200);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
