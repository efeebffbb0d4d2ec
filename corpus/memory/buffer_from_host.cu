// A device buffer shows its contents, not junk, from a host frame.
#include <cstdio>

struct Column {
  int *keys;
  double *prices;
  int rows;
};

__global__ void reprice(Column column, int seed) {
  column.keys[threadIdx.x] += seed;
  column.prices[threadIdx.x] = seed + 0.5 * threadIdx.x;
}

int main() {
  int keys[4] = {15, 26, 37, 48};
  Column column = {nullptr, nullptr, 4};
  cudaMalloc(&column.keys, sizeof(keys));
  cudaMalloc(&column.prices, 4 * sizeof(double));
  cudaMemcpy(column.keys, keys, sizeof(keys), cudaMemcpyHostToDevice);
  cudaDeviceSynchronize();
  int *third = column.keys + 2;
  reprice<<<1, column.rows>>>(column, 41);  // @uploaded
  std::printf("status=%d\n", cudaDeviceSynchronize());
  cudaMemcpy(keys, third, sizeof(int), cudaMemcpyDeviceToHost);  // @computed
  std::printf("result=%d\n", keys[0]);
  return 0;
}
