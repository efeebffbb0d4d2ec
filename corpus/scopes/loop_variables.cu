// A loop's counter and the variables of its body change from one hit to the next.
#include <cstdio>

__global__ void accumulate(int *out, int seed) {
  int lane = threadIdx.x;
  int sum = seed;
  for (int index = 2; index < 6; ++index) {
    int term = index * (lane + 10);
    sum += term + index;  // @summed
  }
  out[lane] = sum;  // @stored
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  accumulate<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof(int), cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
