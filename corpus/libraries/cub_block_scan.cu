// The collectives exchange values through shuffles and shared memory, and each thread ends with its own part.
#include <cstdio>
#include <cub/block/block_scan.cuh>
#include <cub/warp/warp_reduce.cuh>

__global__ void prefix(int *out, int seed) {
  using Scan = cub::BlockScan<int, 32>;
  using Reduce = cub::WarpReduce<int>;
  __shared__ Scan::TempStorage scan_storage;
  __shared__ Reduce::TempStorage reduce_storage;
  int lane = threadIdx.x;
  int items[2] = {seed + lane, 100};
  int before[2];
  int total;
  Scan(scan_storage).ExclusiveSum(items, before, total);
  int first_items = Reduce(reduce_storage).Sum(items[0]);
  int reduced = __shfl_sync(0xffffffff, first_items, 0);
  out[lane] = items[0] + before[1] + total + reduced;  // @stored
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  prefix<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
