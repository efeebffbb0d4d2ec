// Functions that are forced inline keep their frames and variables.
#include <cstdio>

__device__ __forceinline__ int clamp_to(int value, int ceiling) {
  int excess = value - ceiling;
  return excess > 0 ? ceiling : value;  // @clamped
}

__device__ __forceinline__ int brighten(int pixel) {
  int boosted = pixel * 3;
  int clamped = clamp_to(boosted, pixel + 70);  // @brightened
  return clamped + boosted + pixel;
}

__global__ void expose(int *out, int seed) {
  int lane = threadIdx.x;
  int bright = brighten(seed + lane);  // @called
  out[lane] = bright + seed;
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  expose<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof(int), cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
