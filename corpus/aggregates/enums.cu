// Enumerators may be negative, far apart or of a narrow or wide type; a value with no name stays a number.
#include <cstdio>

enum Signal { Stop = -4, Wait = 7, Go = 1000 };
enum Size : unsigned char { Small = 3, Large = 200 };
enum Epoch : long long { Early = 5, Late = 1LL << 40 };
struct Crossing {
  Size size;
  Signal signal;
};

__global__ void choose(int *out, int seed) {
  int base = seed + threadIdx.x;
  Signal sequence[3] = {Go, Wait, Stop};
  Signal current = sequence[base % 3];
  Signal unnamed = Signal(base);
  Size size = base % 2 ? Small : Large;
  Epoch epoch = base > 42 ? Late : Early;
  Crossing crossing = {size, sequence[1]};
  out[threadIdx.x] = sequence[seed % 3] + current + unnamed + size + epoch % 1009 + crossing.signal;  // @stored
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  choose<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
