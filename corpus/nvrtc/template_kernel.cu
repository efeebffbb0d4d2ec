// A template kernel that is instantiated at run time, by name, shows its types and its calls.
#include <cuda.h>
#include <nvrtc.h>

#include <cstdio>
#include <string>

// The blank lines in front give the kernel the line numbers that it has in this file.
const std::string source = std::string(__LINE__ - 1, '\n') + R"(
template <typename T>
__device__ T halve(T whole) {
  T half = whole / 2;
  return half + whole;  // @halved
}

template <typename T>
__global__ void spread(int *out, int seed) {
  T pair[2] = {T(seed), T(seed + 2 * threadIdx.x)};
  out[threadIdx.x] = int(halve(pair[1]) * 2 + pair[0]);  // @called
}
)";

int main() {
  cudaDeviceProp device = {};
  cudaGetDeviceProperties(&device, 0);
  std::string arch = "-arch=sm_" + std::to_string(device.major * 10 + device.minor);
  const char *options[] = {"-G", arch.c_str()};
  nvrtcProgram program;
  nvrtcCreateProgram(&program, source.c_str(), __FILE__, 0, nullptr, nullptr);
  nvrtcAddNameExpression(program, "spread<double>");
  std::printf("compile=%d\n", nvrtcCompileProgram(program, 2, options));
  size_t size = 0;
  nvrtcGetCUBINSize(program, &size);
  std::string cubin(size, '\0');
  nvrtcGetCUBIN(program, &cubin[0]);
  const char *lowered = "";
  nvrtcGetLoweredName(program, "spread<double>", &lowered);

  int *out, seed = 41, result = 0;
  cudaMalloc(&out, 32 * sizeof(int));
  CUmodule module = nullptr;
  CUfunction kernel = nullptr;
  cuModuleLoadData(&module, cubin.data());
  cuModuleGetFunction(&kernel, module, lowered);
  void *arguments[] = {&out, &seed};
  cuLaunchKernel(kernel, 1, 1, 1, 32, 1, 1, 0, nullptr, arguments, nullptr);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
