// The closure keeps its own state from call to call, including a capture that it initialised itself.
#include <cstdio>

__global__ void generate(int *out, int seed) {
  int counter = seed + threadIdx.x;
  auto next = [counter, weight = counter * 0.5f](int stride) mutable {
    counter += stride;
    weight *= 2;
    return counter + int(weight) + stride;  // @advanced
  };
  counter = -counter;
  int sum = next(10);
  sum += next(200);
  out[threadIdx.x] = sum + counter;
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  generate<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
