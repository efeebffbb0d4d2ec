// A block that does not fill its last warp lists only the threads that exist.
#include <cstdio>

__global__ void muster(int *out, int seed) {
  int rank = threadIdx.x;
  int badge = seed + 7 * rank;
  __syncthreads();
  out[rank] = badge;  // @mustered
  // No thread leaves while another is still stopped above.
  __syncthreads();
  out[rank] += seed;
}

int main() {
  int *out;
  cudaMalloc(&out, 45 * sizeof(int));
  muster<<<1, 45>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 44, sizeof(int), cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
