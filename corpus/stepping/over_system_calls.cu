// Next over printf, malloc and free on the device does not hang.
#include <cstdio>

__global__ void report(int *out, int seed) {
  int amount = seed + 6;
  printf("amount=%d\n", amount);                        // @printed
  int *cell = static_cast<int *>(malloc(sizeof(int)));  // @allocated
  *cell = amount * 2;                                   // @written
  amount += *cell;                                      // @read
  free(cell);                                           // @freed
  *out = amount;                                        // @stored
}

int main() {
  int *out;
  cudaMalloc(&out, sizeof(int));
  report<<<1, 1>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out, sizeof(int), cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
