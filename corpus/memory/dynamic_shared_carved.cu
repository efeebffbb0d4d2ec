// Arrays of several types carved from one dynamic shared buffer keep their values.
#include <cstdio>

__global__ void carve(int *out, int seed) {
  extern __shared__ double arena[];
  double *weights = arena;
  int *counts = reinterpret_cast<int *>(weights + 32);
  char *grades = reinterpret_cast<char *>(counts + 32);
  int lane = threadIdx.x;
  weights[lane] = seed + 0.25 * lane;
  counts[lane] = seed * lane + 9;
  grades[lane] = 'a' + lane % 26;
  __syncthreads();
  out[lane] = int(weights[31 - lane]) + counts[31 - lane] + grades[31 - lane];  // @carved
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  carve<<<1, 32, 32 * (sizeof(double) + sizeof(int) + sizeof(char))>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof(int), cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
