// Overloads of one name each show their own parameters.
#include <cstdio>

__device__ __noinline__ int scale(int value, int factor) {
  return value * factor;  // @by_factor
}

__device__ __noinline__ int scale(double value) {
  int scaled = scale(int(value), 4);  // @from_double
  return scaled + int(value * 2);
}

__device__ __noinline__ int scale(const short *value) {
  int scaled = scale(*value + 0.5);  // @from_pointer
  return scaled + *value;
}

__global__ void resolve(int *out, int seed) {
  int lane = threadIdx.x;
  short small = seed + lane;
  out[lane] = scale(&small);  // @called
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  resolve<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof(int), cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
