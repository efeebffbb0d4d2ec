// Built for this GPU, the program of built_for_other_gpu.cu runs its kernel and copies back the results.
#include <cstdio>

__global__ void fill(int *matrix, int seed) {
  int row = threadIdx.y;
  int column = threadIdx.x;
  matrix[row * 3 + column] = seed + 10 * row + column;  // @stored
}

int main() {
  int host[2][3] = {{-7, -7, -7}, {-7, -7, -7}};
  int *device;
  cudaMalloc(&device, sizeof host);
  cudaMemset(device, 0, sizeof host);
  fill<<<1, dim3(3, 2)>>>(device, 41);
  cudaError_t launch = cudaGetLastError();
  std::printf("status=%d\n", cudaDeviceSynchronize());
  cudaError_t copy = cudaMemcpy(host, device, sizeof host, cudaMemcpyDeviceToHost);  // @launched
  std::printf("copied=%d launch=%d copy=%d\n", host[1][2], launch, copy);            // @copied
  return 0;
}
