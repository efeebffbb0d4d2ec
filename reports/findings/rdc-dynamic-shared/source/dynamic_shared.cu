// Dynamic shared memory is read from its own place, not from the static shared memory beside it.
#include <cstdio>

extern __shared__ int outer_view[];

__global__ void spill(int *out, int seed) {
  __shared__ int fixed[32];
  extern __shared__ int sized_at_launch[];
  int lane = threadIdx.x;
  fixed[lane] = -seed - lane;
  sized_at_launch[lane] = 2 * seed + lane;
  __syncthreads();
  int *window = sized_at_launch + 8;
  out[lane] = fixed[31 - lane] + sized_at_launch[31 - lane] + window[2] + outer_view[5];  // @filled
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  spill<<<1, 32, 32 * sizeof(int)>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof(int), cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
