// Step enters nested calls, and finish leaves each with its return value.
#include <cstdio>

__device__ __noinline__ double halve(int value) {
  double half = value * 0.5;  // @halving
  return half + 0.25;         // @halved
}

__device__ __noinline__ int grow(int value) {
  int larger = value + 5;         // @growing
  double part = halve(larger);    // @nested
  return int(part * 4) + larger;  // @grown
}

__global__ void enter(int *out, int seed) {
  int lane = threadIdx.x;
  int start = seed + lane;
  int answer = grow(start);    // @called
  out[lane] = answer + start;  // @stored
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  enter<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof(int), cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
