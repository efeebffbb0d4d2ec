// Rvalue and const references keep alive values that have no name of their own.
#include <cstdio>

struct Ticket {
  int number;
  short seat;
};

__device__ __noinline__ int redeem(Ticket &&ticket, const double &price) {
  int &&doubled = ticket.number * 2;
  const long long &widened = ticket.number - 100;
  const Ticket &spare = Ticket{doubled + 1, 77};
  doubled += 5;
  return ticket.seat + int(price * 4) + doubled + widened + spare.number;  // @redeemed
}

__global__ void sell(int *out, int seed) {
  int base = seed + threadIdx.x;
  out[threadIdx.x] = redeem(Ticket{base, 12}, base + 0.25);
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  sell<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
