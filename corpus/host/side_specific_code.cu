// Where __CUDA_ARCH__ gives a member function two bodies, each side shows its own locals and types.
#include <cstdio>

struct Scale {
  int factor;

  __host__ __device__ int apply(int input) const {
#ifdef __CUDA_ARCH__
    float scaled = input * factor + 0.5f;
    int lane = threadIdx.x;
    return int(scaled) + lane + input + factor;  // @on_device
#else
    long scaled = input * factor;
    int bonus = 500;
    return int(scaled) + bonus + input + factor;  // @on_host
#endif
  }
};

__global__ void apply_all(int *out, int seed) {
  Scale scale = {seed};
  out[threadIdx.x] = scale.apply(threadIdx.x + 2);
}

int main() {
  Scale scale = {6};
  std::printf("host=%d\n", scale.apply(7));
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  apply_all<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  return 0;
}
