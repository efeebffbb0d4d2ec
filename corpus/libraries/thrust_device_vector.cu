// Thrust's own kernels run first, and must neither take the stop nor spoil the data.
#include <thrust/device_vector.h>
#include <thrust/sequence.h>

#include <cstdio>

__global__ void square(int *values, int count) {
  int value = values[threadIdx.x];
  values[threadIdx.x] = value * value + count;  // @squared
}

int main() {
  thrust::device_vector<int> numbers(8);
  thrust::sequence(numbers.begin(), numbers.end(), 41, 3);
  int *raw = thrust::raw_pointer_cast(numbers.data());
  square<<<1, 8>>>(raw, 8);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, raw + 3, sizeof result, cudaMemcpyDeviceToHost);  // @finished
  std::printf("result=%d\n", result);
  return 0;
}
