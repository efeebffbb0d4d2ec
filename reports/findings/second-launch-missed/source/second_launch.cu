// Breaking on launch does not miss the later launches of one kernel.
#include <cstdio>

__global__ void add(int *out, int amount) {
  int lane = threadIdx.x;
  int before = out[lane];
  out[lane] = before + amount + lane;  // @added
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  cudaMemset(out, 0, 32 * sizeof(int));
  add<<<1, 32>>>(out, 41);
  add<<<1, 16>>>(out, 500);
  add<<<1, 8>>>(out, 6000);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof(int), cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
