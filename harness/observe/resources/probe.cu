// The one trivial kernel that must stop under the debugger before any verdict is trusted.
#include <cstdio>

__global__ void probe(int *out, int seed) {
  int answer = seed + 1;  // @first
  *out = answer;          // @stored
}

int main() {
  int *out = nullptr;
  cudaError_t status = cudaMalloc(&out, sizeof(int));  // @host
  if (status == cudaSuccess) {
    probe<<<1, 1>>>(out, 41);
    status = cudaGetLastError();
  }
  if (status == cudaSuccess) status = cudaDeviceSynchronize();
  std::printf("status=%s\n", cudaGetErrorName(status));
  return 0;
}
