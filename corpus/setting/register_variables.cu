// Setting a scalar local or a parameter changes what the program computes.
#include <cstdio>

__device__ __noinline__ int price(int quantity, int seed) {
  double rate = seed * 0.5;
  bool discounted = quantity > seed * 2;
  return int(rate * quantity) - (discounted ? 100 : 7);  // @priced
}

__global__ void quote(int *out, int seed) {
  int lane = threadIdx.x;
  out[lane] = price(seed + lane, seed);
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  quote<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof(int), cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
