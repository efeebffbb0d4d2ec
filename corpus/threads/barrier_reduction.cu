// Between barriers, shared memory holds each finished level of a reduction.
#include <cstdio>

__global__ void reduce(int *out, int seed) {
  __shared__ int partial[64];
  int rank = threadIdx.x;
  partial[rank] = seed + rank;
  for (int stride = 32; stride > 0; stride /= 2) {
    __syncthreads();
    if (rank < stride) {
      partial[rank] += partial[rank + stride];  // @folded
    }
  }
  __syncthreads();
  out[rank] = partial[0] + rank;
}

int main() {
  int *out;
  cudaMalloc(&out, 64 * sizeof(int));
  reduce<<<1, 64>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof(int), cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
