// A pointer to shared memory does not look corrupt.
#include <cstdio>

__device__ __noinline__ int add_pair(const int *pair) {
  return pair[0] + pair[1];  // @added
}

__global__ void point(int *out, int seed) {
  __shared__ int cells[32];
  int lane = threadIdx.x;
  cells[lane] = seed + 5 * lane;
  __syncthreads();
  int *first = cells;
  int *mine = &cells[lane];
  int *end = cells + 32;
  out[lane] = add_pair(first + lane / 2 * 2) + *mine + end[-1] + *first;  // @pointed
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  point<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof(int), cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
