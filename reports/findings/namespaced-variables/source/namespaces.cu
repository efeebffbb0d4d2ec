// Two namespaces use the same names for different variables and types.
#include <cstdio>

namespace imperial {
__device__ int unit = 12;
struct Length {
  short feet;
  short inches;
};
}  // namespace imperial

namespace metric {
__device__ int unit = 100;
struct Length {
  int centimetres;
};

namespace detail {
__device__ __noinline__ int convert(imperial::Length from) {
  Length to = {(from.feet * imperial::unit + from.inches) * 254 / unit};
  return to.centimetres + from.feet;  // @converted
}
}  // namespace detail
}  // namespace metric

__global__ void survey(int *out, int seed) {
  out[threadIdx.x] = metric::detail::convert({short(seed), short(threadIdx.x)});  // @called
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  survey<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
