// A device function that is linked from a static library can be stopped in, stepped through and left.
#include <cstdio>

__device__ int evaluate(int x);

__global__ void tabulate(int *out, int seed) {
  int point = seed + threadIdx.x;
  int height = evaluate(point);       // @called
  out[threadIdx.x] = height + point;  // @stored
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  tabulate<<<1, 32>>>(out, 7);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
