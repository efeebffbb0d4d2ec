// A member three levels down is right both alone and as part of the whole.
#include <cstdio>

struct Point {
  int x;
  int y;
};
struct Box {
  Point low;
  Point high;
};
struct Sprite {
  char layer;
  Box bounds;
  double scale;
};

__global__ void place(int *out, int seed) {
  int base = seed + threadIdx.x;
  Sprite sprite = {'k', {{base, -base}, {base + 10, 70}}, 1.5};
  Box moved = sprite.bounds;
  moved.high.y += base;
  out[threadIdx.x] = sprite.layer + sprite.bounds.low.x * sprite.scale + moved.high.y;  // @stored
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  place<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
