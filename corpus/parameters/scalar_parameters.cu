// Narrow and wide parameters alternate, so there is padding between them.
#include <cstdio>

__global__ void mix(int *out, char tag, double ratio, short step, long long total, bool on, float gain) {
  out[threadIdx.x] = tag + int(ratio * 8) + step * int(threadIdx.x) + total % 1009 + on + int(gain * 4);  // @stored
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  mix<<<1, 32>>>(out, 'w', -12.625, -300, 123456789012345, true, 7.75f);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
