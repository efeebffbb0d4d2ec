// Only one thread calls, so the counters are free of races.
#include <cstdio>

__device__ __noinline__ int refund(int amount) {
  static int balance = 9000;
  balance -= amount;
  return balance;  // @refunded
}

__device__ __noinline__ int deposit(int amount) {
  static int balance = 500;
  static const short fees[3] = {7, 11, 13};
  balance += amount - fees[amount % 3];
  return balance + amount;  // @deposited
}

__global__ void bank(int *out, int seed) {
  if (threadIdx.x != 3) return;
  int total = deposit(seed);
  total += deposit(seed + 1);
  out[3] = total + refund(seed);
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  bank<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
