// One line of a __host__ __device__ function stops on each side, with that side's values and callers.
#include <cstdio>

__host__ __device__ int blend(int low, int high) {
  int span = high - low;
  int middle = low + span / 2;
  return middle * 1000 + span + low + high;  // @blended
}

__global__ void blend_all(int *out, int seed) {
  out[threadIdx.x] = blend(seed, seed + 10 * threadIdx.x);  // @device_call
}

int main() {
  int on_host = blend(100, 160);  // @host_call
  std::printf("host=%d\n", on_host);
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  blend_all<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int on_device = 0;
  cudaMemcpy(&on_device, out + 3, sizeof on_device, cudaMemcpyDeviceToHost);
  std::printf("device=%d\n", on_device);
  return 0;
}
