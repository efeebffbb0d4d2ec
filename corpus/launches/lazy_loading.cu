// A breakpoint in a kernel that is not loaded yet waits for it, and does not fire in the host function below.
#include <cstdio>

__global__ void early(int *out, int seed) { out[threadIdx.x] = seed + threadIdx.x; }

__global__ void late(int *out, int factor) {
  int found = out[threadIdx.x];
  out[threadIdx.x] = found * factor;  // @scaled
}

int choose_factor(int seed) {
  int factor = seed / 8;
  return factor;
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  early<<<1, 32>>>(out, 41);
  cudaDeviceSynchronize();
  late<<<1, 32>>>(out, choose_factor(41));
  std::printf("status=%d\n", cudaDeviceSynchronize());
  return 0;
}
