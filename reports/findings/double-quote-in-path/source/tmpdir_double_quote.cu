// Double quotes in TMPDIR are part of the name, and must survive nvcc's command lines.
#include <cstdio>

__global__ void mark(int *out, int seed) { *out = seed + 1; }

int main() {
  std::puts("started");
  int *out;
  cudaMalloc(&out, sizeof(int));
  mark<<<1, 1>>>(out, 41);
  int result = 0;
  cudaMemcpy(&result, out, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
