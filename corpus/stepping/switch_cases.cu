// Next enters the case that each thread chose, and falls through where the source does.
#include <cstdio>

__global__ void route(int *out, int seed) {
  int lane = threadIdx.x;
  int toll = seed + lane;  // @begun
  switch (toll % 4) {
    case 0:
      toll += 100;  // @zero
      [[fallthrough]];
    case 1:
      toll *= 2;  // @one
      break;
    case 2:
      toll -= 30;  // @two
      break;
    default:
      toll = -toll;  // @other
      break;
  }
  out[lane] = toll;  // @stored
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  route<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof(int), cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
