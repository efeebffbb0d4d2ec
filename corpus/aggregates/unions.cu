// Every member starts at the union's first byte, whether the union stands alone or inside a struct.
#include <cstdio>

struct Span {
  short first;
  short last;
};
union Payload {
  int whole;
  double real;
  Span span;
  unsigned char bytes[3];
};
struct Message {
  char kind;
  Payload payload;
};

__global__ void send(int *out, int seed) {
  short base = seed + threadIdx.x;
  Payload number = {base * 1000};
  Payload reused = {base};
  reused.real = base + 0.25;
  Message message;
  message.kind = 's';
  message.payload.span = {base, short(-2 * base)};
  out[threadIdx.x] = number.whole + int(reused.real * 4) + message.kind + message.payload.span.last;  // @stored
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
