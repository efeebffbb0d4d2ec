// The printer reads the elements itself, through a pointer to local, shared or global memory.
#include <cstdio>
#include <cuda/std/span>

__global__ void view(int *out, int seed) {
  __shared__ short tile[64];
  int lane = threadIdx.x;
  int own[3] = {seed + lane, -seed, 700};
  tile[2 * lane] = lane + 100;
  tile[2 * lane + 1] = lane + 200;
  out[lane] = seed * lane;
  cuda::std::span<int> local(own, 3);
  cuda::std::span<short> shared(tile + 2 * lane, 2);
  cuda::std::span<int> global(out + lane, 1);
  cuda::std::span<int> empty = local.first(0);
  out[lane] = local[0] + shared[1] + global[0] + empty.size();  // @stored
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  view<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
