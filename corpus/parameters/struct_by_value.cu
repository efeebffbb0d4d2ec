// The struct has padding, a nested struct, an array and a device pointer, and a scalar follows it.
#include <cstdio>

struct Window {
  short width;
  short height;
};
struct Settings {
  char mode;
  double gain;
  Window window;
  int taps[3];
  int *out;
};

__global__ void filter(Settings settings, int seed) {
  int *slot = settings.out + threadIdx.x;
  *slot = seed + threadIdx.x;
  *slot += settings.mode + int(settings.gain * 4) + settings.window.height + settings.taps[2] + seed;  // @stored
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  filter<<<1, 32>>>({'m', 2.75, {640, 480}, {-5, 60, 700}, out}, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
