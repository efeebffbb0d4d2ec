// Scalars of each width, which live in registers, can be read in a kernel compiled at run time.
#include <cuda.h>
#include <nvrtc.h>

#include <cstdio>
#include <string>

// The blank lines in front give the kernel the line numbers that it has in this file.
const std::string source = std::string(__LINE__ - 1, '\n') + R"(
extern "C" __global__ void hold(int *out, int seed) {
  int count = seed + threadIdx.x;
  short debt = -count;
  long long wide = count * 100000000LL;
  float quarter = count * 0.25f + 0.5f;
  double eighth = count * 0.125;
  bool even = count % 2 == 0;
  out[threadIdx.x] = count + debt + int(wide / 1000000) + int(quarter + eighth) + even + seed;  // @held
}
)";

int main() {
  cudaDeviceProp device = {};
  cudaGetDeviceProperties(&device, 0);
  std::string arch = "-arch=sm_" + std::to_string(device.major * 10 + device.minor);
  const char *options[] = {"-G", arch.c_str()};
  nvrtcProgram program;
  nvrtcCreateProgram(&program, source.c_str(), __FILE__, 0, nullptr, nullptr);
  std::printf("compile=%d\n", nvrtcCompileProgram(program, 2, options));
  size_t size = 0;
  nvrtcGetCUBINSize(program, &size);
  std::string cubin(size, '\0');
  nvrtcGetCUBIN(program, &cubin[0]);

  int *out, seed = 41, result = 0;
  cudaMalloc(&out, 32 * sizeof(int));
  CUmodule module = nullptr;
  CUfunction kernel = nullptr;
  cuModuleLoadData(&module, cubin.data());
  cuModuleGetFunction(&kernel, module, "hold");
  void *arguments[] = {&out, &seed};
  cuLaunchKernel(kernel, 1, 1, 1, 32, 1, 1, 0, nullptr, arguments, nullptr);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
