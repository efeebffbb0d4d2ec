// Three layouts of like members put them at different offsets; each must be read from its own.
#include <cstdio>

struct Padded {
  char tag;
  double weight;
  short count;
  int total;
};
struct Aligned {
  char tag;
  alignas(32) int total;
  short count;
};
#pragma pack(push, 1)
struct Packed {
  char tag;
  int total;
  short count;
};
#pragma pack(pop)

__global__ void lay_out(int *out, int seed) {
  short base = seed + threadIdx.x;
  Padded padded = {'p', base + 0.5, base, base * 1000};
  Aligned aligned = {'a', base * 2000, base};
  Packed packed[2] = {{'x', base * 3000, 17}, {'y', base * 4000, base}};
  out[threadIdx.x] = padded.total + aligned.total + packed[threadIdx.x % 2].total;  // @stored
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  lay_out<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
