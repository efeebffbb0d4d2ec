// Managed memory shows the latest values from the host and from the device.
#include <cstdio>

__managed__ int balance = 500;

__global__ void deposit(int *amounts, int seed) {
  int lane = threadIdx.x;
  amounts[lane] += seed;  // @arrived
  __syncthreads();
  if (lane == 3) {
    balance += amounts[0];
    amounts[3] += balance;  // @deposited
  }
}

int main() {
  int *amounts;
  cudaMallocManaged(&amounts, 4 * sizeof(int));
  for (int i = 0; i < 4; ++i) {
    amounts[i] = 10 * (i + 2);
  }
  balance += 7;
  deposit<<<1, 4>>>(amounts, 41);  // @launched
  std::printf("status=%d\n", cudaDeviceSynchronize());
  std::printf("result=%d\n", amounts[3] + balance);  // @returned
  return 0;
}
