// The functor is the user's code at the bottom of several frames of Thrust.
#include <thrust/execution_policy.h>
#include <thrust/extrema.h>
#include <thrust/pair.h>
#include <thrust/transform.h>

#include <cstdio>

struct Offset {
  int amount;

  __host__ __device__ int operator()(int value) const {
    return value + amount;  // @applied
  }
};

__global__ void shift(int *out, int seed) {
  int values[3] = {30, -20, 10};
  int shifted[3];
  thrust::transform(thrust::seq, values, values + 3, shifted, Offset{seed + int(threadIdx.x)});
  thrust::pair<int *, int *> extremes = thrust::minmax_element(thrust::seq, shifted, shifted + 3);
  out[threadIdx.x] = *extremes.first * *extremes.second + shifted[2] + values[0];  // @stored
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  shift<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
