// Next over __syncthreads lets the other warp catch up, and stays on its thread.
#include <cstdio>

__global__ void exchange(int *out, int seed) {
  __shared__ int slots[64];
  int rank = threadIdx.x;
  slots[rank] = seed + 3 * rank;   // @posted
  __syncthreads();                 // @waited
  int theirs = slots[63 - rank];   // @fetched
  int sum = theirs + slots[rank];  // @summed
  out[rank] = sum + theirs;        // @stored
}

int main() {
  int *out;
  cudaMalloc(&out, 64 * sizeof(int));
  exchange<<<1, 64>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof(int), cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
