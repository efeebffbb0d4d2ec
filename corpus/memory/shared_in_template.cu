// A shared array that a function template declares is found by its name.
#include <cstdio>

template <typename T>
__device__ T mirror(int lane, T bias) {
  __shared__ T cells[32];
  cells[lane] = bias + 2 * lane;
  __syncwarp();
  return cells[31 - lane];  // @mirrored
}

__global__ void reverse(int *out, int seed) { out[threadIdx.x] = mirror(threadIdx.x, seed); }

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  reverse<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
