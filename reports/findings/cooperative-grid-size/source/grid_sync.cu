// A grid-wide sync does not hang in a debug build, and each block then sees the other's stores.
#include <cooperative_groups.h>

#include <cstdio>

namespace cg = cooperative_groups;

__device__ int posted[64];

__global__ void swap_blocks(int *out, int seed) {
  cg::grid_group grid = cg::this_grid();
  int rank = grid.thread_rank();
  posted[rank] = seed + 5 * rank;
  grid.sync();
  int theirs = posted[63 - rank];
  out[rank] = theirs;  // @swapped
  grid.sync();
  out[rank] += seed;
}

int main() {
  int *out;
  cudaMalloc(&out, 64 * sizeof(int));
  int seed = 41;
  void *arguments[] = {&out, &seed};
  void *kernel = reinterpret_cast<void *>(swap_blocks);
  std::printf("launch=%d\n", cudaLaunchCooperativeKernel(kernel, dim3(2), dim3(32), arguments));
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof(int), cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
