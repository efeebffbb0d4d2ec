// No two dimensions are equal, so swapping or flattening them shows.
#include <cstdio>

__global__ void tabulate(int *out, int seed) {
  int base = seed + threadIdx.x;
  int table[2][3];
  short cube[2][3][4];
  for (int row = 0; row < 2; ++row) {
    for (int column = 0; column < 3; ++column) {
      table[row][column] = base * 100 + row * 10 + column;
      for (int depth = 0; depth < 4; ++depth) cube[row][column][depth] = base + row * 1000 + column * 100 + depth;
    }
  }
  int(*last_row)[3] = table + 1;
  out[threadIdx.x] = table[0][base % 3] + (*last_row)[2] + cube[1][2][base % 4];  // @stored
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  tabulate<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
