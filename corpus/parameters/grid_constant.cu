// The parameter is not copied for each thread, so the callee's pointer leads into parameter memory.
#include <cstdio>

struct Curve {
  int shift;
  float knots[3];
};

__device__ __noinline__ int sample(const Curve *shape, int knot) {
  return shape->shift + int(shape->knots[knot] * 4);  // @sampled
}

__global__ void trace(int *out, const __grid_constant__ Curve curve, const __grid_constant__ int seed) {
  int height = sample(&curve, (threadIdx.x + 2) % 3);
  out[threadIdx.x] = height + curve.shift + seed;  // @stored
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  trace<<<1, 32>>>(out, {-19, {1.5f, 20.25f, 300.75f}}, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
