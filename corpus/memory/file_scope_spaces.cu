// File-scope variables are described in their own address spaces.
#include <cstdio>

__device__ int in_global = 1200;
__device__ double global_pair[2] = {1.5, -2.75};
__constant__ int in_constant = 3400;
__constant__ short constant_pair[2] = {56, -78};
__shared__ int in_shared;
__shared__ float shared_pair[2];

__global__ void visit(int *out, int seed) {
  int lane = threadIdx.x;
  if (lane == 0) {
    in_global += seed;
    in_shared = seed * 100;
    shared_pair[0] = seed + 0.5f;
    shared_pair[1] = seed - 0.25f;
  }
  __syncthreads();
  int pairs = int(global_pair[lane % 2]) + constant_pair[lane % 2] + int(shared_pair[lane % 2]);
  out[lane] = in_global + in_constant + in_shared + pairs;  // @visited
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  visit<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof(int), cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
