// A struct that ends in a packed one with a bit-field arrives whole when it is passed by value.
#include <cstdio>

struct __attribute__((packed)) Trailer {
  int length;
  unsigned flags : 11;
  int checksum;
};
struct Packet {
  long long words[8];
  Trailer trailer;
};

__device__ __noinline__ int inspect(Packet packet) {
  return packet.trailer.checksum + packet.trailer.flags + int(packet.words[0]);  // @received
}

__global__ void send(int *out, int seed) {
  Packet packet = {{seed}, {64, 7, seed * 2 + int(threadIdx.x)}};
  out[threadIdx.x] = inspect(packet);
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  send<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
