// Watching a location through a host global pointer stops at the write, and does not crash the debugger.
#include <cstdio>

int *counter;

__global__ void publish(int *out, int seed) { out[threadIdx.x] = seed + threadIdx.x; }

int main() {
  int tallies[2] = {17, 29};
  counter = &tallies[1];
  int *out = nullptr;
  cudaMalloc(&out, 32 * sizeof(int));
  tallies[0] = 58;  // @armed
  *counter = 41;
  publish<<<1, 32>>>(out, *counter);  // @written
  std::printf("status=%d\n", cudaDeviceSynchronize());
  std::printf("tallies=%d,%d\n", tallies[0], tallies[1]);
  return 0;
}
