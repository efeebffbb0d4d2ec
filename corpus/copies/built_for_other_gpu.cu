// Built for another GPU, the kernel never runs and the copy brings back zeros. built_for_this_gpu.cu is the twin.
#include <cstdio>

__global__ void fill(int *matrix, int seed) {
  int row = threadIdx.y;
  int column = threadIdx.x;
  matrix[row * 3 + column] = seed + 10 * row + column;
}

int main() {
  int host[2][3] = {{-7, -7, -7}, {-7, -7, -7}};
  int *device;
  cudaMalloc(&device, sizeof host);
  cudaMemset(device, 0, sizeof host);
  fill<<<1, dim3(3, 2)>>>(device, 41);
  bool refused = cudaGetLastError() != cudaSuccess;  // which error it is depends on how the program was linked
  std::printf("status=%d\n", cudaDeviceSynchronize());
  cudaError_t copy = cudaMemcpy(host, device, sizeof host, cudaMemcpyDeviceToHost);  // @launched
  std::printf("copied=%d refused=%d copy=%d\n", host[1][2], refused, copy);          // @copied
  return 0;
}
