// A kernel launched through the driver API, with its arguments packed in one buffer, stops and shows them.
#include <cuda.h>

#include <cstdio>

__global__ void offset(int *out, long long base, int step) {
  long long position = base + step * threadIdx.x;
  out[threadIdx.x] = int(position - base) + step;  // @placed
}

int main() {
  cudaSetDevice(0);
  CUfunction function;
  cudaGetFuncBySymbol(&function, reinterpret_cast<void *>(offset));
  struct {
    CUdeviceptr out;
    long long base;
    int step;
  } packed = {0, 6000000000, 41};
  cuMemAlloc(&packed.out, 32 * sizeof(int));
  size_t size = sizeof packed.out + sizeof packed.base + sizeof packed.step;
  void *extra[] = {CU_LAUNCH_PARAM_BUFFER_POINTER, &packed, CU_LAUNCH_PARAM_BUFFER_SIZE, &size, CU_LAUNCH_PARAM_END};
  cuLaunchKernel(function, 1, 1, 1, 32, 1, 1, 0, nullptr, nullptr, extra);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cuMemcpyDtoH(&result, packed.out + 3 * sizeof(int), sizeof result);
  std::printf("result=%d\n", result);
  return 0;
}
