// A debug build is one for the device too: -G reaches the compiler, and the kernel's variables are described.
#include <cstdio>

#ifdef __CUDACC_DEBUG__
const int device_debug = 1;
#else
const int device_debug = 0;
#endif

__global__ void price(int *out, int seed) {
  int units = seed + threadIdx.x;
  double cost = units * 0.25;
  out[threadIdx.x] = units + int(cost) + seed;  // @priced
}

int main() {
  std::printf("device_debug=%d\n", device_debug);
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  price<<<1, 32>>>(out, 42);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  return 0;
}
