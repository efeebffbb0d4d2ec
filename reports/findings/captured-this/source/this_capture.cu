// One lambda captures the object by address and the other copies it; the object changes before either runs.
#include <cstdio>

struct Scaler {
  int factor;
  float offset;

  __device__ int apply(int input) {
    auto live = [this](int value) {
      return value * factor + int(offset);  // @live
    };
    auto frozen = [*this](int value) {
      return value * factor - int(offset);  // @frozen
    };
    factor += 100;
    int first = live(input);
    return first + frozen(input + 1) + factor;
  }
};

__global__ void scale(int *out, int seed) {
  Scaler scaler = {seed + int(threadIdx.x), 6.5f};
  out[threadIdx.x] = scaler.apply(seed - 32);
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  scale<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
