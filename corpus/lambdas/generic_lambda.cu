// The lambda captures nothing, and its one line is compiled for an int, a double and a long long.
#include <cstdio>

__global__ void square_all(int *out, int seed) {
  int base = seed + threadIdx.x;
  auto square = [](auto value) {
    auto product = value * value;
    return product - value;  // @squared
  };
  int whole = square(-base);
  double real = square(base + 0.5);
  long long wide = square(base * 1000000LL);
  out[threadIdx.x] = whole + int(real * 4) + wide % 1009;
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  square_all<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
