// Next follows a loop through continue and break.
#include <cstdio>

__global__ void iterate(int *out, int seed) {
  int lane = threadIdx.x;
  int sum = lane + 10;  // @begun
  for (int index = seed; index < seed + 9; ++index) {
    sum += index;  // @added
    if (index == 41) {
      continue;
    }
    if (index == 43) {
      break;
    }
    sum *= 2;  // @doubled
  }
  out[lane] = sum;  // @stored
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  iterate<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof(int), cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
