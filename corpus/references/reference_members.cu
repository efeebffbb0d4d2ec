// The view holds only addresses, and the function returns one; each must be followed.
#include <cstdio>

struct Range {
  int low;
  int high;
};
struct View {
  int &slot;
  const Range &range;
  int step;
};

__device__ __noinline__ int &larger(int &left, int &right) { return left > right ? left : right; }

__global__ void observe(int *out, int seed) {
  int lane = threadIdx.x;
  out[lane] = seed + lane;
  Range range = {lane + 50, 60};
  View view = {out[lane], range, seed - 34};
  int &top = larger(range.low, range.high);
  top += 1000;
  view.slot += view.step;
  out[lane] = view.slot + view.range.low + range.high + top;  // @stored
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  observe<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
