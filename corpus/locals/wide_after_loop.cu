// A 64-bit local that a loop has built up shows both of its halves after the loop.
#include <cstdio>

__device__ __noinline__ long long accumulate(int lane, long long seed) {
  long long total = lane + 5000000000;
  for (int round = 0; round <= lane % 2; ++round) {
    total = total + seed;
  }
  long long bonus = (lane + seed) * 7000000000;
  int rank = lane * 3;  // @looped
  return total + bonus + rank;
}

__global__ void gather(long long *out, int seed) { out[threadIdx.x] = accumulate(threadIdx.x, seed); }

int main() {
  long long *out;
  cudaMalloc(&out, 32 * sizeof(long long));
  gather<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  long long result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%lld\n", result);
  return 0;
}
