// A failed device assert is reported on its line and thread, and the debugger can still read memory.
#include <cassert>
#include <cstdio>

__device__ int stock[4] = {30, 20, 10, 40};
__device__ int shortfall;

__global__ void withdraw(int amount) {
  if (threadIdx.x == 2) {
    shortfall = amount - stock[threadIdx.x];
    assert(shortfall <= 0);  // @asserted
  }
}

int main() {
  withdraw<<<1, 32>>>(17);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  return 0;
}
