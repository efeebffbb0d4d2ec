// Two launches share one source line, but not the type of a parameter or the length of an array.
#include <cstdio>

template <typename T, int Count>
__global__ void ramp(int *out, T step) {
  T levels[Count];
  for (int index = 0; index < Count; ++index) levels[index] = step * T(threadIdx.x + index);
  out[threadIdx.x] += int(levels[threadIdx.x % Count] + step);  // @stored
}

int main() {
  int results[32] = {};
  int *out;
  cudaMalloc(&out, sizeof results);
  cudaMemcpy(out, results, sizeof results, cudaMemcpyHostToDevice);
  ramp<int, 2><<<1, 32>>>(out, 41);
  ramp<double, 3><<<1, 32>>>(out, 2.5);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  cudaMemcpy(results, out, sizeof results, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", results[3]);
  return 0;
}
