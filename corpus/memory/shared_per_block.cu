// Each block has its own copy of a shared variable.
#include <cstdio>

__global__ void mirror(int *out, int seed) {
  __shared__ int staged[32];
  __shared__ int owner;
  int lane = threadIdx.x;
  staged[lane] = seed + 100 * blockIdx.x + lane;
  if (lane == 0) {
    owner = seed * (blockIdx.x + 2);
  }
  __syncthreads();
  out[blockIdx.x * 32 + lane] = staged[31 - lane] + owner;  // @mirrored
}

int main() {
  int *out;
  cudaMalloc(&out, 96 * sizeof(int));
  mirror<<<3, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 67, sizeof(int), cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
