// A struct passed by value is a copy, which the callee changes without changing the caller's.
#include <cstdio>

struct Order {
  int quantity;
  double price;
  short sizes[3];
};

__device__ __noinline__ int amend(int extra, Order order, int fee) {
  order.quantity += extra;  // @received
  order.sizes[1] = -extra;
  return order.quantity + int(order.price) + order.sizes[fee % 3] + fee;  // @amended
}

__global__ void place(int *out, int seed) {
  int lane = threadIdx.x;
  Order order = {seed + lane, seed * 1.5, {36, 38, short(40 + lane)}};
  int amended = amend(seed - 30, order, seed + 2);
  out[lane] = amended + order.quantity + int(order.price) + order.sizes[lane % 3];
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  place<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof(int), cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
