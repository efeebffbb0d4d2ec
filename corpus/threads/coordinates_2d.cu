// Threads of a two-dimensional launch are told apart by x and y.
#include <cstdio>

__global__ void shade(int *out, int seed) {
  int column = blockIdx.x * blockDim.x + threadIdx.x;
  int row = blockIdx.y * blockDim.y + threadIdx.y;
  int pixel = seed + 100 * row + column;
  if (blockIdx.x + blockIdx.y == 2) {
    out[row * 24 + column] = pixel;  // @shaded
  }
}

int main() {
  int *out;
  cudaMalloc(&out, 24 * 8 * sizeof(int));
  shade<<<dim3(3, 2), dim3(8, 4)>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 6 * 24 + 13, sizeof(int), cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
