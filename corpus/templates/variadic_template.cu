// Every call peels one argument from the pack, so three instances are on the stack at once.
#include <cstdio>

template <typename Last>
__device__ __noinline__ double total(Last last) {
  return last;  // @last
}

template <typename First, typename... Rest>
__device__ __noinline__ double total(First first, Rest... rest) {
  double tail = total(rest...);  // @peeled
  return first + tail;
}

__global__ void add_up(int *out, int seed) {
  int base = seed + threadIdx.x;
  double sum = total(short(-base), base + 0.25f, base * 1000LL);  // @called
  out[threadIdx.x] = sum * 4 + base;
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  add_up<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
