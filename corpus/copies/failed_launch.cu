// A launch with too large a block never runs, and neither the wait nor the copy after it says so.
#include <cstdio>

__global__ void fill(int *matrix, int seed) {
  int row = threadIdx.y;
  int column = threadIdx.x;
  matrix[row * 3 + column] = seed + 10 * row + column;
}

int main() {
  int host[2][3] = {};
  int *device;
  cudaMalloc(&device, sizeof host);
  cudaMemset(device, 0, sizeof host);
  fill<<<1, dim3(64, 64)>>>(device, 17);
  cudaError_t wait = cudaDeviceSynchronize();
  cudaError_t copy = cudaMemcpy(host, device, sizeof host, cudaMemcpyDeviceToHost);
  bool launched = cudaGetLastError() == cudaSuccess;
  std::printf("oversized=%d launched=%d wait=%d copy=%d\n", host[1][2], launched, wait, copy);  // @oversized

  fill<<<1, dim3(3, 2)>>>(device, 41);
  launched = cudaGetLastError() == cudaSuccess;
  cudaMemcpy(host, device, sizeof host, cudaMemcpyDeviceToHost);
  std::printf("fitting=%d launched=%d\n", host[1][2], launched);  // @fitting
  std::printf("status=%d\n", cudaDeviceSynchronize());
  return 0;
}
