// Under -G these 40 wide locals want more registers than a block of 1024 may have. The bounds make it run anyway.
#include <cstdio>

#define RISE(x, from) long long x##0 = from + 3, x##1 = x##0 + 3, x##2 = x##1 + 3, x##3 = x##2 + 3, x##4 = x##3 + 3
#define SUM(x) (x##0 + x##1 + x##2 + x##3 + x##4)

__global__ void __launch_bounds__(1024) crowd(long long *out, long long seed) {
  RISE(a, seed + threadIdx.x);
  RISE(b, a4);
  RISE(c, b4);
  RISE(d, c4);
  RISE(e, d4);
  RISE(f, e4);
  RISE(g, f4);
  RISE(h, g4);
  if (threadIdx.x == 1000) {
    *out = SUM(a) + SUM(b) + SUM(c) + SUM(d) + SUM(e) + SUM(f) + SUM(g) + SUM(h);  // @summed
  }
}

int main() {
  long long *out;
  cudaMalloc(&out, sizeof(long long));
  crowd<<<1, 1024>>>(out, 5000000000);
  std::printf("launch=%d\n", cudaGetLastError());
  std::printf("status=%d\n", cudaDeviceSynchronize());
  long long total = 0;
  cudaMemcpy(&total, out, sizeof total, cudaMemcpyDeviceToHost);
  std::printf("total=%lld\n", total);
  return 0;
}
