// Reading an int at an odd address is reported as misaligned, and the debugger can still read the bytes there.
#include <cstdio>

__global__ void unpack(int *out, const unsigned char *packet, int header) {
  int offset = header + 4 * threadIdx.x;
  const unsigned char *field = packet + offset;
  if (threadIdx.x == 2) {
    out[0] = *reinterpret_cast<const int *>(field) + header;  // @read
    out[1] = offset + header + *field;
  }
}

int main() {
  unsigned char bytes[16] = {10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25};
  unsigned char *packet;
  int *out;
  cudaMalloc(&packet, sizeof bytes);
  cudaMalloc(&out, 2 * sizeof(int));
  cudaMemcpy(packet, bytes, sizeof bytes, cudaMemcpyHostToDevice);
  unpack<<<1, 3>>>(out, packet, 3);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  return 0;
}
