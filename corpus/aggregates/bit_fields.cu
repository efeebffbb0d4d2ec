// The fields straddle bytes, follow a gap and a zero-width break, and one is wider than 32 bits.
#include <cstdio>

struct Header {
  unsigned version : 3;
  signed int delta : 7;
  bool urgent : 1;
  unsigned : 2;
  unsigned length : 13;
  unsigned : 0;
  unsigned channel : 5;
  unsigned long long address : 40;
};

__global__ void encode(int *out, int seed) {
  unsigned lane = threadIdx.x;
  Header header = {};
  header.version = (lane + 2) % 8;
  header.delta = -seed + int(lane);
  header.urgent = lane % 2;
  header.length = 5000 + lane;
  header.channel = 31 - lane;
  header.address = 0xab00000000 + seed + lane;
  out[lane] = header.version + header.delta + header.urgent + header.length + (header.address >> 32);  // @stored
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  encode<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
