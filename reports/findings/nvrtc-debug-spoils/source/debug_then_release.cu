// NVRTC gives the same release code after a debug compile as before it. A parameter of over 128 bytes shows a change.
#include <nvrtc.h>

#include <cstdio>
#include <string>

const char *const source = R"(
struct Job { int *out; int weights[32]; };
extern "C" __global__ void weigh(Job job, int seed) { job.out[threadIdx.x] = job.weights[threadIdx.x] * seed; }
)";

std::string compile(const std::string &arch, bool debug) {
  const char *options[] = {arch.c_str(), "-G"};
  nvrtcProgram program;
  nvrtcCreateProgram(&program, source, "weigh.cu", 0, nullptr, nullptr);
  std::string ptx;
  if (nvrtcCompileProgram(program, debug ? 2 : 1, options) == NVRTC_SUCCESS) {
    size_t size = 0;
    nvrtcGetPTXSize(program, &size);
    ptx.resize(size);
    nvrtcGetPTX(program, &ptx[0]);
  }
  nvrtcDestroyProgram(&program);
  return ptx;
}

int main() {
  cudaDeviceProp device = {};
  bool found = cudaGetDeviceProperties(&device, 0) == cudaSuccess;
  std::string arch = "-arch=compute_" + std::to_string(found ? device.major * 10 + device.minor : 90);
  std::string first = compile(arch, false);
  std::string repeated = compile(arch, false);
  std::string debug = compile(arch, true);
  std::string later = compile(arch, false);
  std::printf("repeatable=%d\n", !first.empty() && repeated == first);
  std::printf("described=%d\n", debug.find(".debug_info") != std::string::npos);
  std::printf("unspoiled=%d\n", !first.empty() && later == first);
  return 0;
}
