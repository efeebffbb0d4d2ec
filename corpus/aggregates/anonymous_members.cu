// A member with no name of its own, or whose type has none, must not hide what is inside it.
#include <cstdio>

struct Shape {
  int sides;
  union {
    float radius;
    int width;
  };
  struct {
    short x;
    short y;
  } centre;
  union {
    struct {
      int red;
      int green;
    };
    long long colour;
  };
};

__global__ void draw(int *out, int seed) {
  short base = seed + threadIdx.x;
  Shape shape;
  shape.sides = base - 38;
  shape.radius = base * 0.125f;
  shape.centre = {base, short(-base)};
  shape.red = base + 200;
  shape.green = base + 100;
  struct {
    int count;
    double mean;
  } tally = {base * 2, base + 0.5};
  out[threadIdx.x] = shape.sides + int(shape.radius) + shape.centre.y + shape.green + tally.count;  // @stored
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  draw<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
