// The primary template, a partial specialisation and a full one each have a `held` of another type.
#include <cstdio>

template <typename T>
struct Box {
  T held;
};

template <typename T>
struct Box<T *> {
  T *held;
  int count;

  __device__ int open() {
    return held[count - 1];  // @partial
  }
};

template <>
struct Box<bool> {
  unsigned held;

  __device__ int open() const { return held & 0xf; }
};

__global__ void unpack(int *out, int seed) {
  int values[2] = {seed, seed + int(threadIdx.x)};
  Box<float> primary = {values[1] + 0.5f};
  Box<int *> partial = {values, 2};
  Box<bool> full = {0xf0 + threadIdx.x};
  int last = partial.open();  // @called
  out[threadIdx.x] = last + int(primary.held * 2) + full.open();
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  unpack<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
