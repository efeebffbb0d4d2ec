// Every one of fourteen parameters of mixed sizes is right.
#include <cstdio>

__device__ __noinline__ int absorb(char alpha, double bravo, short charlie, long long delta, float echo, bool foxtrot,
                                   double golf, int hotel, long long india, unsigned char juliet, double kilo,
                                   const int *lima, long long mike, int november) {
  long long whole = alpha + charlie + foxtrot + hotel + juliet + *lima + november;  // @received
  whole += (delta + india + mike) % 1000;
  return int(whole) + int(bravo + echo + golf + kilo);
}

__global__ void supply(int *out, int seed) {
  int lane = threadIdx.x;
  int own = seed + lane;
  out[lane] = absorb('a' + lane % 26, own * 0.5, -own, own * 1000000000LL, own * 0.25f, own > seed, own + 0.125,
                     own * 7, own * -3000000000LL, own + 150, own * -1.5, &own, own + (1LL << 40), own + 9000);
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  supply<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof(int), cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
