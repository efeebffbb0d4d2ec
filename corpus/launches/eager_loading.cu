// With everything loaded at once, data is initialised before any launch, and a kernel that never runs never stops.
#include <cstdio>

__device__ int primes[4] = {11, 13, 17, 19};

__global__ void idle(int *out) {
  out[threadIdx.x] = primes[0];  // @idled
}

__global__ void pick(int *out, int seed) {
  int picked = primes[threadIdx.x % 4] * seed;
  out[threadIdx.x] = picked;  // @picked
}

int main() {
  int *out, *table;
  cudaMalloc(&out, 32 * sizeof(int));
  cudaGetSymbolAddress(reinterpret_cast<void **>(&table), primes);
  std::printf("found=%d\n", table != nullptr);  // @loaded
  pick<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  return 0;
}
