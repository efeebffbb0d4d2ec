// The built-in coordinates of a three-dimensional launch are right on every axis.
#include <cstdio>

__global__ void voxel(int *out, int seed) {
  int block = (blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
  int rank = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
  int density = seed + 1000 * block + rank;
  if (block == 119) {
    out[rank] = density + block;  // @sampled
  }
}

int main() {
  int *out;
  cudaMalloc(&out, 60 * sizeof(int));
  voxel<<<dim3(4, 5, 6), dim3(3, 4, 5)>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 59, sizeof(int), cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
