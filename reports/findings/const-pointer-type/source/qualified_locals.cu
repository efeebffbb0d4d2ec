// A qualifier may change where the compiler keeps a local, but not what the debugger shows.
#include <cstdio>

struct Limits {
  int low;
  int high;
};

__global__ void qualify(int *out, int seed) {
  const int fixed = seed + threadIdx.x;
  const float folded = 2.5f;
  constexpr int width = 48;
  const Limits limits = {fixed - 10, fixed + 10};
  volatile int polled = fixed * 2;
  polled = polled + 5;
  const volatile short status = -fixed;
  int *const slot = out + threadIdx.x;
  *slot = fixed * folded + width + limits.high + polled + status;  // @stored
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  qualify<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
