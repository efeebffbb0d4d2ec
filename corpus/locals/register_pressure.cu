// The launch bounds leave at most 64 registers, and the locals that are live at once need 80.
#include <cstdio>

#define TEN(name, first)                                                                                            \
  long long name##0 = wide * (first), name##1 = name##0 + wide, name##2 = name##1 + wide, name##3 = name##2 + wide, \
            name##4 = name##3 + wide, name##5 = name##4 + wide, name##6 = name##5 + wide, name##7 = name##6 + wide, \
            name##8 = name##7 + wide, name##9 = name##8 + wide
#define SUM(name) (name##0 + name##1 + name##2 + name##3 + name##4 + name##5 + name##6 + name##7 + name##8 + name##9)

__global__ void __launch_bounds__(1024, 1) crowd(int *out, int seed) {
  long long wide = 10000000000 + seed + threadIdx.x;
  TEN(north, 10);
  TEN(east, 20);
  TEN(south, 30);
  TEN(west, 40);
  out[threadIdx.x] = seed;  // @crowded
  out[threadIdx.x] += (SUM(north) + SUM(east) + SUM(south) + SUM(west) + wide) % 100003;
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  crowd<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
