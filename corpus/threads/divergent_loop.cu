// Lanes drop out of the active set as they leave a loop.
#include <cstdio>

__global__ void drain(int *out, int seed) {
  int lane = threadIdx.x;
  int rounds = lane / 8 + 1;
  int sum = seed + lane;
  for (int round = 0; round < rounds; ++round) {
    sum += 100;  // @looped
  }
  out[lane] = sum;
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  drain<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 29, sizeof(int), cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
