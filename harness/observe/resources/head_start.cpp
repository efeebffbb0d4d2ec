// Starts CUDA as it is loaded, before the program asks. That is most of a session's cost, and runs no kernel, so it can
// be done while another session has the GPU. Errors are left for the program to meet again.
#include <dlfcn.h>

#include <cstdlib>

extern "C" __attribute__((noinline)) void warpcheck_head_start_done() { asm volatile(""); }

template <typename... Arguments>
static bool call(void *driver, const char *name, Arguments... arguments) {
  void *function = dlsym(driver, name);
  return function != nullptr && reinterpret_cast<int (*)(Arguments...)>(function)(arguments...) == 0;
}

__attribute__((constructor)) static void head_start() {
  unsetenv("LD_PRELOAD");  // or the debugger's helper process would load this too
  void *context = nullptr;
  void *driver = dlopen("libcuda.so.1", RTLD_NOW | RTLD_LOCAL);
  if (driver != nullptr && call(driver, "cuInit", 0U)) call(driver, "cuDevicePrimaryCtxRetain", &context, 0);
  warpcheck_head_start_done();
}
