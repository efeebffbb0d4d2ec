// A breakpoint on a line stops each time that the line runs, and never if it does not.
#include <cstdio>

__global__ void filter(int *out, int seed) {
  int lane = threadIdx.x;
  int sum = lane + 20;
  for (int candidate = seed; candidate < seed + 5; ++candidate) {
    sum += 2;  // @tried
    if (candidate % 2 == 1) {
      sum += candidate;  // @kept
    }
    if (candidate > 100) {
      sum -= lane;  // @dropped
    }
  }
  out[lane] = sum;
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  filter<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof(int), cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
