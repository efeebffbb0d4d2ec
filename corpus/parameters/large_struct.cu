// The table fills almost all of the 4096 bytes that every GPU allows for parameters.
#include <cstdio>

struct Table {
  int first;
  int entries[1000];
  double last;
};

__global__ void look_up(int *out, Table table, int seed) {
  int index = 968 + threadIdx.x;
  out[threadIdx.x] = table.first + table.entries[index] + int(table.last * 2) + seed;  // @stored
}

int main() {
  Table table = {-77, {}, 19.5};
  for (int index = 0; index < 1000; ++index) table.entries[index] = 5000 + 3 * index;
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  look_up<<<1, 32>>>(out, table, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
