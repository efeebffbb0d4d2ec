// Bindings name the parts of a copied struct, of a struct held by reference, and of an array.
#include <cstdio>

struct Division {
  int quotient;
  double fraction;
};

__global__ void unpack(int *out, int seed) {
  int base = seed + threadIdx.x;
  Division division = {base / 8, base % 8 / 8.0};
  int bounds[2] = {-base, base * 2};
  auto [whole, part] = division;
  auto &[live_whole, live_part] = division;
  auto [low, high] = bounds;
  live_whole += 100;
  out[threadIdx.x] = whole + live_whole + int((part + live_part) * 8) + low + high + division.quotient;  // @stored
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  unpack<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
