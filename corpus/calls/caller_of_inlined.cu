// A kernel's arrays can be read from a stop in code that was inlined into the function that it calls.
#include <cstdio>

__device__ __forceinline__ int pick(int lane) {
  int table[4] = {lane + 500, lane + 600, lane + 700, lane + 800};
  return table[lane % 4];  // @picked
}

__device__ __noinline__ int fetch(int lane) {
  int picked = pick(lane);  // @inlined
  return picked + lane;     // @fetched
}

__global__ void gather(int *out, int seed) {
  int lane = threadIdx.x;
  int steps[3] = {seed + lane, seed * 2, seed * 3};
  int (*volatile call)(int) = fetch;
  int fetched = call(lane);  // @called
  out[lane] = fetched + steps[lane % 3];
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  gather<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
