// `step` at the launch line never reaches the kernel's body.
#include <cstdio>

__global__ void increment(int *values) {
  values[threadIdx.x] += 1;  // @body
}

int main() {
  int *values;
  cudaMalloc(&values, 64 * sizeof(int));
  increment<<<1, 64>>>(values);                         // @launch
  std::printf("status=%d\n", cudaDeviceSynchronize());  // @after
  return 0;
}
