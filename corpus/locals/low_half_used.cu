// A 64-bit local can be read even if the program goes on to use only its low half.
#include <cstdio>

enum Zone : long long { north, east, south };

__global__ void locate(int *out, int seed) {
  unsigned lane = threadIdx.x;
  Zone zone = Zone((seed + lane) % 3);
  long long offset = seed + lane;
  long long area = seed * 1000000000LL + lane;
  out[lane] = int(zone) + int(offset) + int(area / 1000000000);  // @stored
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  locate<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
