// A read far beyond a block's shared memory is reported, and the array itself is still intact.
#include <cstdio>

__global__ void look_up(int *out, int seed, int stride) {
  __shared__ int tile[8];
  tile[threadIdx.x] = seed + threadIdx.x;
  __syncthreads();
  int slot = stride * threadIdx.x;
  if (threadIdx.x == 5) {
    out[0] = tile[slot] + seed;  // @read
    out[1] = slot + stride + tile[0];
  }
}

int main() {
  int *out;
  cudaMalloc(&out, 2 * sizeof(int));
  look_up<<<1, 8>>>(out, 41, 100000);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  return 0;
}
