// On the host, step and finish work around a launch, and next passes over it.
#include <cstdio>

__global__ void increment(int *values) { values[threadIdx.x] += 1; }

int round_up(int count) {
  int warps = (count + 31) / 32;  // @rounding
  return warps * 32;              // @rounded
}

int main() {
  int wanted = 41;
  int threads = round_up(wanted);  // @sized
  int *values = nullptr;           // @declared
  cudaMalloc(&values, threads * sizeof(int));
  cudaMemset(values, 0, threads * sizeof(int));  // @cleared
  increment<<<1, threads>>>(values);             // @launched
  int spare = threads - wanted;                  // @after
  std::printf("spare=%d\n", spare);              // @printed
  std::printf("status=%d\n", cudaDeviceSynchronize());
  return 0;
}
