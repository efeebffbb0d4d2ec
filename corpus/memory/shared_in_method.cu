// A shared array that a member function declares is found by its name.
#include <cstdio>

struct Stage {
  int bias;
  __device__ int mirror(int lane) const {
    __shared__ int cells[32];
    cells[lane] = bias + 2 * lane;
    __syncwarp();
    return cells[31 - lane];  // @mirrored
  }
};

__global__ void reverse(int *out, int seed) {
  Stage stage = {seed};
  out[threadIdx.x] = stage.mirror(threadIdx.x);
}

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
