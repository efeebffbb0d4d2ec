// cudaLaunchKernel and cudaLaunchKernelEx give a kernel its shape and its arguments of mixed sizes, as <<<>>> does.
#include <cstdio>

__global__ void mix(char tag, double weight, short offset, int *out) {
  int index = threadIdx.y * blockDim.x + threadIdx.x;
  out[index] = tag + int(weight * 4) + offset;  // @mixed
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  char tag = 'k';
  double weight = 2.25;
  short offset = -300;
  void *arguments[] = {&tag, &weight, &offset, &out};
  cudaLaunchKernel(reinterpret_cast<void *>(mix), dim3(1), dim3(8, 4), arguments, 0, nullptr);

  cudaLaunchConfig_t config = {};
  config.gridDim = dim3(1);
  config.blockDim = dim3(4, 2);
  // These ints are converted to the parameters' types.
  cudaLaunchKernelEx(&config, mix, 120, 7, 900, out);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int results[32] = {};
  cudaMemcpy(results, out, sizeof results, cudaMemcpyDeviceToHost);
  std::printf("first=%d second=%d\n", results[31], results[0]);
  return 0;
}
