// A bool that only steers branches may live in a predicate register, which holds one bit for each lane.
#include <cstdio>

__global__ void classify(int *out, int seed) {
  int base = seed + threadIdx.x;
  bool even = base % 2 == 0;
  bool large = base > 50;
  bool both = even && large;
  bool neither = !(even || large);
  int score = base;  // @classified
  if (even) score += 100;
  if (large) score += 2000;
  if (both) score *= 3;
  if (neither) score = -score;
  out[threadIdx.x] = score;
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  classify<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
