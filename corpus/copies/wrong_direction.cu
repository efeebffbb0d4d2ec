// A copy in the wrong direction succeeds, and wipes the results with the host's zeros.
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
  cudaDeviceSynchronize();
  cudaError_t copy = cudaMemcpy(device, host, sizeof host, cudaMemcpyHostToDevice);  // @computed
  cudaDeviceSynchronize();                               // A copy from pageable memory may return before it has landed.
  std::printf("wiped=%d error=%d\n", host[1][2], copy);  // @wiped

  fill<<<1, dim3(3, 2)>>>(device, 71);
  cudaMemcpy(host, device, sizeof host, cudaMemcpyDeviceToHost);
  std::printf("copied=%d\n", host[1][2]);  // @copied
  std::printf("status=%d\n", cudaDeviceSynchronize());
  return 0;
}
