// A 128-bit integer spans four registers or sixteen bytes, and every part must be shown.
#include <cstdio>

struct Account {
  int id;
  __int128 balance;
};

__global__ void widen(int *out, int seed) {
  int base = seed + threadIdx.x;
  __int128 positive = (__int128(base) << 64) + 7;
  __int128 negative = -positive;
  __int128 narrow = -base;
  unsigned __int128 top = (static_cast<unsigned __int128>(0xf0 + seed % 8) << 120) + base;
  Account account = {base, positive * 16};
  out[threadIdx.x] = int((positive - negative + account.balance) >> 64) + int(narrow) + int(top >> 120);  // @stored
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  widen<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
