// A condition that names an unknown symbol is an error, and does not crash the debugger.
#include <cstdio>

__global__ void weigh(int *out, int seed) {
  int lane = threadIdx.x;
  int weight = seed + 2 * lane;
  out[lane] = weight * seed;  // @weighed
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  weigh<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof(int), cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
