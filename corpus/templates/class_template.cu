// The instances differ in element type and length, and one is an argument of another.
#include <cstdio>

template <typename T, int Capacity>
struct Stack {
  T items[Capacity];
  int size;

  __device__ void push(T item) { items[size++] = item; }
};

__global__ void stack_up(int *out, int seed) {
  int base = seed + threadIdx.x;
  Stack<short, 3> shorts = {};
  shorts.push(base);
  shorts.push(-base);
  Stack<double, 2> doubles = {};
  doubles.push(base + 0.25);
  doubles.push(-8.5);
  Stack<Stack<short, 3>, 1> nested = {};
  nested.push(shorts);
  shorts.push(900);
  out[threadIdx.x] = shorts.items[2] + int(doubles.items[0] * 4) + nested.items[0].size;  // @stored
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  stack_up<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
