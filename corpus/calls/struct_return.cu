// Small and large structs are right on both sides of a return.
#include <cstdio>

struct Pair {
  int low;
  int high;
};

struct Report {
  double mean;
  int bins[5];
  char grade;
};

__device__ __noinline__ Pair bracket(int centre) {
  Pair pair = {centre - 6, centre + 6};
  return pair;  // @bracketed
}

__device__ __noinline__ Report summarise(Pair range) {
  Report report = {range.low * 0.25, {range.low, 22, 33, 44, range.high}, 'B'};
  return report;  // @summarised
}

__global__ void assess(int *out, int seed) {
  int lane = threadIdx.x;
  Pair range = bracket(seed + lane);
  Report summary = summarise(range);
  out[lane] = range.low + range.high + int(summary.mean) + summary.bins[lane % 5] + summary.grade;  // @returned
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  assess<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof(int), cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
