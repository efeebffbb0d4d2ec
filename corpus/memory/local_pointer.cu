// A pointer to local memory leads to the data of the thread in focus.
#include <cstdio>

struct Range {
  int low;
  int high;
};

__device__ __noinline__ int gather(const int *single, const int *middle, const Range *range, const int **indirect) {
  return *single + middle[-1] + range->high + **indirect;  // @gathered
}

__global__ void lend(int *out, int seed) {
  int lane = threadIdx.x;
  int count = seed + lane;
  int marks[4] = {count + 100, count + 200, count + 300, count + 400};
  Range range = {-count, 2 * count};
  const int *last = &marks[3];
  out[lane] = gather(&count, &marks[2], &range, &last);
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  lend<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof(int), cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
