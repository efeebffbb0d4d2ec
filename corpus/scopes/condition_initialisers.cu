// A variable declared by if or switch is visible in its branches, and only there.
#include <cstdio>

__global__ void choose(int *out, int seed) {
  int lane = threadIdx.x;
  int total = lane + 10;
  if (int excess = seed - 50; excess > 0) {
    total -= excess;
  } else {
    total += excess * 2;  // @otherwise
  }
  if (int remainder = seed % 7) {
    total += remainder;  // @tested
  }
  switch (short code = seed + lane; seed % 3) {
    case 2: {
      int doubled = code * 2;
      total += doubled + code;  // @switched
      break;
    }
    default: total = -code;
  }
  out[lane] = total;  // @stored
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  choose<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof(int), cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
