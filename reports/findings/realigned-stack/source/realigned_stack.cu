// A function that realigns the stack for a local still leads back to its callers and their arrays.
#include <cstdio>

struct alignas(64) Line {
  int first;
};

__device__ __noinline__ int load(int lane) {
  Line line = {lane + 500};
  return line.first + lane;  // @loaded
}

__device__ __noinline__ int fetch(int lane) {
  int offsets[3] = {lane + 10, lane + 20, lane + 30};
  int loaded = load(lane);  // @fetching
  return loaded + offsets[lane % 3];
}

__global__ void gather(int *out, int seed) {
  int lane = threadIdx.x;
  int steps[3] = {seed + lane, seed * 2, seed * 3};
  int fetched = fetch(lane);  // @called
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
