// A backtrace lists every real call with its line.
#include <cstdio>

__device__ __noinline__ int square(int side) {
  int area = side * side;
  return area + side;  // @squared
}

__device__ __noinline__ int pad(int width) {
  int padded = square(width + 2);  // @padded
  return padded - width;
}

__device__ __noinline__ int measure(int length) {
  int measured = pad(length * 2);  // @measured
  return measured + length;
}

__global__ void survey(int *out, int seed) {
  int lane = threadIdx.x;
  int answer = measure(seed + lane);  // @called
  out[lane] = answer + seed;
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  survey<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof(int), cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
