// Each value has wrapped round to just under its type's limit, so its top bit is set.
#include <cstdio>

__global__ void wrap(int *out, unsigned seed) {
  unsigned base = seed + threadIdx.x;
  unsigned char tiny = 0u - base;
  unsigned short small = 0u - 2 * base;
  unsigned plain = 0u - 3 * base;
  unsigned long wide = 0ul - 4 * base;
  unsigned long long widest = 0ull - 5 * base;
  out[threadIdx.x] = (tiny + small + plain + wide + widest) % 100003;  // @stored
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  wrap<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
