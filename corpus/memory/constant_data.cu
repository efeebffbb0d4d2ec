// Constant memory shows its initialisers, and what the host copied over them.
#include <cstdio>

struct Filter {
  int taps;
  float gain;
};

__constant__ int primes[4] = {11, 13, 17, 19};
__constant__ char unit[8] = "metres";
__constant__ Filter filter = {3, 0.5f};
__constant__ long long epoch;

__global__ void look_up(int *out, int seed) {
  int lane = threadIdx.x;
  const int *prime = &primes[(seed + lane) % 4];
  const Filter *active = &filter;
  out[lane] = *prime + unit[lane % 6] + active->taps + int(epoch % 1000);  // @looked_up
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  Filter tuned = {7, 2.25f};
  long long now = 5000000123;
  cudaMemcpyToSymbol(filter, &tuned, sizeof(tuned));
  cudaMemcpyToSymbol(epoch, &now, sizeof(now));
  look_up<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof(int), cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
