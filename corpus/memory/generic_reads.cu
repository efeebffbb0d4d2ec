// One generic pointer reads local, shared, global and constant memory in turn.
#include <cstdio>

__device__ int in_global[2] = {310, 320};
__constant__ int in_constant[2] = {410, 420};

__device__ __noinline__ int add_pair(const int *pair) {
  return pair[0] + pair[1];  // @read
}

__global__ void tour(int *out, int seed) {
  __shared__ int in_shared[33];
  int lane = threadIdx.x;
  int in_local[2] = {seed + lane, seed + lane + 1};
  in_shared[lane] = seed + 100 + lane;
  if (lane == 0) {
    in_shared[32] = seed + 132;
  }
  __syncthreads();
  const int *stops[4] = {in_local, in_shared + lane, in_global, in_constant};
  int total = 0;
  for (int i = 0; i < 4; ++i) {
    total += add_pair(stops[i]);
  }
  out[lane] = total + *stops[seed % 4];  // @toured
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  tour<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof(int), cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
