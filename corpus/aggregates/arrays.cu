// Elements of one, two, four and eight bytes are read whole and by index, each thread seeing its own.
#include <cstdio>

__global__ void fill(int *out, int seed) {
  int base = seed + threadIdx.x;
  int index = threadIdx.x % 4;
  bool flags[4] = {base > 50, base < 50, base % 2 == 0, base % 3 == 0};
  short steps[5] = {short(-base), 300, short(base * 2)};
  float weights[4] = {base * 0.5f, -2.25f, 1024, base + 0.125f};
  long long totals[4] = {base * 1000000000LL, -7, 9, -base};
  int single[1] = {base * 3};
  out[threadIdx.x] = flags[index] + steps[index] + int(weights[index]) + totals[index] % 997 + single[0];  // @stored
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  fill<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
