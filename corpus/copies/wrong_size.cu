// A copy sized in elements, not bytes, brings back one and a half ints and leaves the rest zero.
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
  fill<<<1, dim3(3, 2)>>>(device, 0x70100);
  size_t size = 2 * 3;
  cudaError_t copy = cudaMemcpy(host, device, size, cudaMemcpyDeviceToHost);
  std::printf("partial=%x,%x,%x error=%d\n", host[0][0], host[0][1], host[0][2], copy);  // @partial

  size *= sizeof(int);
  cudaMemcpy(host, device, size, cudaMemcpyDeviceToHost);
  std::printf("whole=%x,%x,%x\n", host[0][0], host[0][1], host[0][2]);  // @whole
  std::printf("status=%d\n", cudaDeviceSynchronize());
  return 0;
}
