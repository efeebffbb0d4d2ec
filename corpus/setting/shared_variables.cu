// A shared variable set from one thread is seen by the others.
#include <cstdio>

__global__ void blend(int *out, int seed) {
  __shared__ int offers[32];
  __shared__ float scale;
  int lane = threadIdx.x;
  offers[lane] = seed + 2 * lane;
  if (lane == 0) {
    scale = seed * 0.25f;
  }
  __syncthreads();
  out[lane] = int(offers[31 - lane] * scale);  // @blended
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  blend<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 28, sizeof(int), cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
