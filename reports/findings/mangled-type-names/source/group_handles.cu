// A cooperative group's handle has its declared type.
#include <cooperative_groups.h>

#include <cstdio>

using namespace cooperative_groups;

__global__ void partition(int *out, int seed) {
  grid_group grid = this_grid();
  thread_block block = this_thread_block();
  thread_block_tile<8> tile = tiled_partition<8>(block);
  int rank = block.thread_rank();
  int tile_index = tile.meta_group_rank();
  int place = tile.thread_rank();
  int leader = tile.shfl(seed + rank, 0);
  out[rank] = leader + tile_index + place + int(grid.size()) + block.size() + tile.size();  // @grouped
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  partition<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 21, sizeof(int), cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
