// One call site reaches two overrides in turn.
#include <cstdio>

struct Shape {
  int id;

  __device__ virtual int area(int scale) const = 0;
};

struct Square : Shape {
  int side;

  __device__ int area(int scale) const override {
    return side * side * scale + id;  // @square
  }
};

struct Triangle : Shape {
  float width;
  float height;

  __device__ int area(int scale) const override {
    return int(width * height / 2) * scale + id;  // @triangle
  }
};

__global__ void measure(int *out, int seed) {
  Square square;
  square.id = 700;
  square.side = seed + threadIdx.x;
  Triangle triangle;
  triangle.id = 800;
  triangle.width = square.side + 0.5f;
  triangle.height = 4;
  const Shape *shapes[2] = {&square, &triangle};
  out[threadIdx.x] = 0;
  for (const Shape *shape : shapes) {
    out[threadIdx.x] += shape->area(seed - 36);  // @called
  }
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  measure<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
