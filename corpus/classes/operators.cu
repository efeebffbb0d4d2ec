// A free operator calls a member operator, and the names of both have punctuation in them.
#include <cstdio>

struct Vector {
  int x;
  int y;

  __device__ __noinline__ Vector &operator+=(const Vector &other) {
    x += other.x;
    y += other.y;  // @adding
    return *this;
  }
};

__device__ __noinline__ Vector operator+(Vector left, const Vector &right) {
  left += right;  // @forwarded
  return left;
}

__global__ void move(int *out, int seed) {
  Vector start = {seed + int(threadIdx.x), -seed};
  Vector stride = {100, 2000};
  Vector end = start + stride;  // @called
  out[threadIdx.x] = end.x + end.y + start.x;
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  move<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
