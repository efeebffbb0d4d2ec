// A bulk asynchronous copy into shared memory, awaited on an mbarrier, works under -G as it does without.
#include <cstdio>

__device__ __align__(16) int source[8] = {11, 22, 33, 44, 55, 66, 77, 88};

__global__ void stage(int *out, int seed) {
  __shared__ __align__(16) int tile[8];
  __shared__ unsigned long long barrier;
  unsigned tile_address = __cvta_generic_to_shared(tile);
  unsigned barrier_address = __cvta_generic_to_shared(&barrier);
  if (threadIdx.x == 0) {
    asm volatile("mbarrier.init.shared.b64 [%0], 1;" ::"r"(barrier_address) : "memory");
    asm volatile("fence.proxy.async;" ::: "memory");
    asm volatile("mbarrier.arrive.expect_tx.shared.b64 _, [%0], 32;" ::"r"(barrier_address) : "memory");
    asm volatile("cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes [%0], [%1], 32, [%2];"
                 :
                 : "r"(tile_address), "l"(__cvta_generic_to_global(source)), "r"(barrier_address)
                 : "memory");
  }
  __syncthreads();
  int arrived = 0;
  for (int tries = 0; tries < 200000 && !arrived; ++tries) {
    asm volatile("{ .reg .pred done; mbarrier.test_wait.parity.shared.b64 done, [%1], 0; selp.b32 %0, 1, 0, done; }"
                 : "=r"(arrived)
                 : "r"(barrier_address)
                 : "memory");
  }
  __syncthreads();
  int staged = arrived ? tile[threadIdx.x] + seed : -1;
  out[threadIdx.x] = staged * arrived;  // @staged
}

int main() {
  int *out;
  cudaMalloc(&out, 8 * sizeof(int));
  stage<<<1, 8>>>(out, 400);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int results[8] = {};
  cudaMemcpy(results, out, sizeof results, cudaMemcpyDeviceToHost);
  std::printf("first=%d last=%d\n", results[0], results[7]);
  return 0;
}
