// The results of votes across a warp and a block are right.
#include <cstdio>

__global__ void poll(int *out, int seed) {
  int lane = threadIdx.x;
  int age = seed + lane;
  bool in_favour = age % 3 == 0;
  unsigned ballot = __ballot_sync(0xffffffff, in_favour);
  bool anyone = __any_sync(0xffffffff, in_favour);
  bool everyone = __all_sync(0xffffffff, in_favour);
  unsigned peers = __match_any_sync(0xffffffff, age / 10);
  int ayes = __syncthreads_count(in_favour);
  out[lane] = __popc(ballot) + __popc(peers) + ayes + anyone + everyone + in_favour;  // @polled
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  poll<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof(int), cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
