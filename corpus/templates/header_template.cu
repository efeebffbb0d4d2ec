// All the device code is in templates in a header, and this file only instantiates it.
#include <cstdio>

#include "header_template/accumulate.cuh"

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  accumulate<Weighted<int, 3>><<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
