// These members have the same names in every toolkit from 12.1 to 13.2.
#include <cstdio>
#include <cuda/std/array>
#include <cuda/std/utility>

__global__ void collect(int *out, int seed) {
  int base = seed + threadIdx.x;
  cuda::std::array<int, 3> sides = {base, base + 10, -base};
  cuda::std::pair<short, double> entry(base, base + 0.25);
  cuda::std::array<cuda::std::pair<int, float>, 2> table = {{{base * 2, 1.5f}, {base * 3, -2.5f}}};
  cuda::std::swap(sides[0], sides[2]);
  out[threadIdx.x] = sides[0] + entry.first + int(entry.second * 4) + table[1].first;  // @stored
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  collect<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
