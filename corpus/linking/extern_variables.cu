// Device variables that are defined in another file can be read where they are only declared.
#include <cstdio>

#include "extern_variables/tariff.cuh"

__global__ void charge(int *out) {
  int band = bands[threadIdx.x % 4];
  int price = tariff.base + int(band * tariff.rate);
  out[threadIdx.x] = price + band + surcharge;  // @charged
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  int raised = 41;
  cudaMemcpyToSymbol(surcharge, &raised, sizeof raised);
  charge<<<1, 32>>>(out);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
