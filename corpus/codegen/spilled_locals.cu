// Launch bounds leave 32 registers, so a local waits out the call on the stack. It still shows its value.
#include <cstdio>

__device__ __noinline__ int twice(int value) { return 2 * value; }

__global__ void __launch_bounds__(1024, 2) crowd(long long *out) {
  int lane = threadIdx.x;
  int a = lane + 100, b = lane + 200, c = lane + 300, d = lane + 400, e = lane + 500;
  int f = lane + 600, g = lane + 700, h = lane + 800, i = lane + 900, j = lane + 1000;
  [[maybe_unused]] int spare = lane + 7, extra = lane + 8;
  double half = lane * 0.5;
  int doubled = twice(lane);  // @called
  out[lane] = doubled + a + b + c + d + e + f + g + h + i + j + half;
}

int main() {
  long long *out;
  cudaMalloc(&out, 32 * sizeof(long long));
  crowd<<<1, 32>>>(out);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  long long result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%lld\n", result);
  return 0;
}
