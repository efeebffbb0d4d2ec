// A __grid_constant__ parameter that the kernel never reads can be read, as any other unused parameter can.
#include <cstdio>

struct Limits {
  int low;
  int high;
};

__global__ void clamp(int *out, const __grid_constant__ Limits used, const __grid_constant__ Limits spare, int unused) {
  out[threadIdx.x] = used.low + used.high + threadIdx.x;  // @stored
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  clamp<<<1, 32>>>(out, {11, 30}, {52, 67}, 78);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
