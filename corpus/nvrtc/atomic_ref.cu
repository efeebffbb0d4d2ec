// cuda::atomic_ref compiles under NVRTC with -G, and counts. CUDA_HOME says where the toolkit's headers are.
#include <cuda.h>
#include <nvrtc.h>

#include <cstdio>
#include <cstdlib>
#include <string>

// The blank lines in front give the kernel the line numbers that it has in this file.
const std::string source = std::string(__LINE__ - 1, '\n') + R"(
#include <cuda/atomic>

extern "C" __global__ void tally(int *out, int seed) {
  cuda::atomic_ref<int, cuda::thread_scope_device> counter(out[3]);
  int share = seed + threadIdx.x;
  counter.fetch_add(share);
  __syncthreads();
  int total = counter.load();
  if (threadIdx.x == 5) {
    out[0] = total - share;  // @tallied
  }
}
)";

int main() {
  cudaDeviceProp device = {};
  cudaGetDeviceProperties(&device, 0);
  std::string arch = "-arch=sm_" + std::to_string(device.major * 10 + device.minor);
  const char *home = std::getenv("CUDA_HOME");
  std::string include = std::string("-I") + (home ? home : "/usr/local/cuda") + "/include";
  std::string include_cccl = include + "/cccl";
  const char *options[] = {"-G", arch.c_str(), "-std=c++17", include.c_str(), include_cccl.c_str()};
  nvrtcProgram program;
  nvrtcCreateProgram(&program, source.c_str(), __FILE__, 0, nullptr, nullptr);
  std::printf("compile=%d\n", nvrtcCompileProgram(program, 5, options));
  size_t size = 0;
  nvrtcGetCUBINSize(program, &size);
  std::string cubin(size, '\0');
  nvrtcGetCUBIN(program, &cubin[0]);

  int *out, seed = 41, result = 0;
  cudaMalloc(&out, 32 * sizeof(int));
  cudaMemset(out, 0, 32 * sizeof(int));
  CUmodule module = nullptr;
  CUfunction kernel = nullptr;
  cuModuleLoadData(&module, cubin.data());
  cuModuleGetFunction(&kernel, module, "tally");
  void *arguments[] = {&out, &seed};
  cuLaunchKernel(kernel, 1, 1, 1, 32, 1, 1, 0, nullptr, arguments, nullptr);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
