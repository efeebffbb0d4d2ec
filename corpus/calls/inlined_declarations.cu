// What an inlined function declares can be read: its shared variable, and the captures of its lambda.
#include <cstdio>

__device__ __forceinline__ int spread(int value) {
  __shared__ int first;
  if (threadIdx.x == 0) first = value * 2;
  __syncthreads();
  auto add = [value](int amount) {
    return value + amount;  // @added
  };
  int sum = add(first);
  return sum + value;  // @filled
}

__global__ void fill(int *out, int seed) { out[threadIdx.x] = spread(seed + threadIdx.x); }

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  fill<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
