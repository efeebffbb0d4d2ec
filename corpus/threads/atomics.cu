// Shared and global memory show the outcome of every thread's atomic operations.
#include <cstdio>

struct Totals {
  int sum;
  int largest;
  unsigned long long seen;
  float weight;
};

__device__ Totals totals;

__global__ void tally(int *out, int seed) {
  __shared__ int bins[3];
  int rank = threadIdx.x;
  if (rank < 3) {
    bins[rank] = seed;
  }
  __syncthreads();
  int amount = seed + rank;
  atomicAdd(&bins[rank % 3], rank);
  atomicAdd(&totals.sum, amount);
  atomicMax(&totals.largest, amount);
  atomicOr(&totals.seen, 1ULL << (rank / 2 * 2));
  atomicAdd(&totals.weight, 0.25f);
  out[rank] = amount * 2;
  int displaced = atomicExch(&out[rank], amount);
  __syncthreads();
  out[64 + rank] = bins[rank % 3] + totals.largest + displaced;  // @tallied
}

int main() {
  int *out;
  cudaMalloc(&out, 128 * sizeof(int));
  tally<<<1, 64>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 67, sizeof(int), cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
