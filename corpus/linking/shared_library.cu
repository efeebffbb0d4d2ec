// A shared library's kernel, and its host code, can be debugged after the program's own kernel has run.
#include <cstdio>

int add_ramp(int *out, int height);

__global__ void level(int *out, int seed) { out[threadIdx.x] = seed + threadIdx.x; }

int main() {
  int *out = nullptr;
  cudaMalloc(&out, 32 * sizeof(int));
  level<<<1, 32>>>(out, 41);
  int status = add_ramp(out, 224);  // @called
  std::printf("status=%d\n", status);
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
