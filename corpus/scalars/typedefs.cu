// Standard and user typedefs, and a chain of them, are reported as they were declared.
#include <stddef.h>
#include <stdint.h>

#include <cstdio>

typedef uint16_t Port;
using SecurePort = Port;

__global__ void name_types(int *out, int seed) {
  int base = seed + threadIdx.x;
  int8_t delta = -base;
  uint32_t colour = 0xff000000u + base;
  int64_t offset = -base * 4294967296;
  size_t bytes = size_t(base) << 33;
  Port port = 8000 + base;
  SecurePort secure = 40000 + base;
  out[threadIdx.x] = (bytes + delta + colour + offset + port + secure) % 100003;  // @stored
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  name_types<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
