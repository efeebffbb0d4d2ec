// Setting an element or a member in local memory changes only that one, in only that thread.
#include <cstdio>

struct Parcel {
  char zone;
  short weight;
  int fee;
};

__device__ __noinline__ int cost(const Parcel *parcel, const int *legs) {
  return parcel->zone + parcel->weight + parcel->fee + legs[0] + legs[1] + legs[2];
}

__global__ void ship(int *out, int seed) {
  int lane = threadIdx.x;
  Parcel parcel = {'c', short(seed + lane), seed * 10};
  int legs[3] = {seed + 100, seed + 200 + lane, seed + 300};
  out[lane] = cost(&parcel, legs);  // @packed
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  ship<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int costs[32] = {};
  cudaMemcpy(costs, out, sizeof(costs), cudaMemcpyDeviceToHost);
  std::printf("costs=%d,%d,%d\n", costs[2], costs[3], costs[4]);
  return 0;
}
