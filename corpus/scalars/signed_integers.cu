// A negative value of each width is read with its sign, and with no bits from its neighbours.
#include <cstdio>

__global__ void negate(int *out, int seed) {
  int base = seed + threadIdx.x;
  signed char tiny = -base;
  short small = -base * 400;
  int plain = -base * 20000000;
  long wide = -base * 10000000000L;
  long long widest = -base * 100000000000000001LL;
  out[threadIdx.x] = (tiny + small + wide + plain + widest) % 100003;  // @stored
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  negate<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
