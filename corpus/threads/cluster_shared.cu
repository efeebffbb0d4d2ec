// Each block of a cluster shows what its neighbour stored in its shared memory.
#include <cooperative_groups.h>

#include <cstdio>

namespace cg = cooperative_groups;

__global__ void __cluster_dims__(2, 1, 1) deliver(int *out, int seed) {
  __shared__ int inbox[32];
  cg::cluster_group cluster = cg::this_cluster();
  int lane = threadIdx.x;
  int place = cluster.block_rank();
  cluster.sync();
  int *outbox = cluster.map_shared_rank(inbox, 1 - place);
  outbox[lane] = seed + 100 * place + lane;
  cluster.sync();
  out[place * 32 + lane] = inbox[lane] + 2 * outbox[lane];  // @delivered
  // A block's shared memory must outlive its neighbour's reads.
  cluster.sync();
}

int main() {
  int *out;
  cudaMalloc(&out, 64 * sizeof(int));
  deliver<<<2, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof(int), cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
