// A kernel's results are on the device alone until they are copied back.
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
  fill<<<1, dim3(3, 2)>>>(device, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  std::printf("uncopied=%d\n", host[1][2]);  // @uncopied

  cudaError_t copy = cudaMemcpy(host, device, sizeof host, cudaMemcpyDeviceToHost);
  std::printf("copied=%d error=%d\n", host[1][2], copy);  // @copied
  return 0;
}
