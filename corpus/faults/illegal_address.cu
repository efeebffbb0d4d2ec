// A read through a null pointer is blamed on its line and thread, while the rest of the block waits at a barrier.
#include <cstdio>

__global__ void gather(int *out, const int *table, int seed) {
  int index = seed + threadIdx.x;
  if (threadIdx.x == 5) {
    out[threadIdx.x] = table[index] + seed;  // @read
  }
  __syncthreads();
  out[threadIdx.x] = index + seed + (table == nullptr);
}

int main() {
  int *out;
  cudaMalloc(&out, 64 * sizeof(int));
  gather<<<1, 64>>>(out, nullptr, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  return 0;
}
