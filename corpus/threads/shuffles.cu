// Each lane shows the value that a shuffle brought it.
#include <cstdio>

__global__ void trade(int *out, int seed) {
  int lane = threadIdx.x;
  int own = seed + 3 * lane;
  int broadcast = __shfl_sync(0xffffffff, own, 9);
  int from_below = __shfl_up_sync(0xffffffff, own, 2);
  int from_above = __shfl_down_sync(0xffffffff, own, 4, 16);
  double partner = __shfl_xor_sync(0xffffffff, own * 0.5, 1);
  out[lane] = own + broadcast + from_below + from_above + int(partner);  // @traded
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  trade<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof(int), cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
