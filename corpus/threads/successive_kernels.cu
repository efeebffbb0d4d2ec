// The list of kernels and threads describes the launch that is running now.
#include <cstdio>

__global__ void spread(int *out, int seed) {
  int rank = threadIdx.y * blockDim.x + threadIdx.x;
  out[rank] = seed + rank;  // @spread
}

__global__ void fold(int *out, int half) {
  int rank = threadIdx.x;
  out[rank] += out[rank + half];  // @folded
}

int main() {
  int *out;
  cudaMalloc(&out, 24 * sizeof(int));
  spread<<<1, dim3(6, 4)>>>(out, 41);
  fold<<<1, 12>>>(out, 12);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof(int), cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
