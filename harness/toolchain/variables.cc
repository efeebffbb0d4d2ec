#include "toolchain/variables.h"

namespace warpcheck {
namespace {

// Never passed on.
constexpr std::array hidden_flags = {"NVCC_PREPEND_FLAGS",
                                     "NVCC_APPEND_FLAGS",
                                     "CUDAFE_FLAGS",
                                     "PTXAS_FLAGS",
                                     "OCG_FLAGS",
                                     "NVLINK_FLAGS",
                                     "INCLUDES",
                                     "SYSTEM_INCLUDES",
                                     "LIBRARIES",
                                     "NVCC_CCBIN",
                                     "CUDA_FORCE_PTX_JIT",
                                     "CUDA_FORCE_JIT",
                                     "CUDA_DISABLE_PTX_JIT",
                                     "CUDA_DISABLE_JIT",
                                     "CUDA_MODULE_LOADING",
                                     "CUDA_MODULE_DATA_LOADING",
                                     "CUDA_LAUNCH_BLOCKING",
                                     "CUDA_DEVICE_WAITS_ON_EXCEPTION",
                                     "CUDA_ENABLE_COREDUMP_ON_EXCEPTION"};
// Passed on only as part of a toolchain's own environment, where modules put them.
constexpr std::array search_paths = {"CPATH",        "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH",
                                     "LIBRARY_PATH", "COMPILER_PATH",  "GCC_EXEC_PREFIX"};
// These belong to the job and not to the toolchain.
constexpr std::array job_variables = {"HOME", "USER", "CUDA_VISIBLE_DEVICES", "CUDA_DEVICE_ORDER"};

void copy_variable(const Environment &from, Environment &to, const std::string &name) {
  to.erase(name);
  if (const auto found = from.find(name); found != from.end()) to.insert(*found);
}

Environment without_hidden_flags(Environment environment) {
  for (const char *name : hidden_flags) environment.erase(name);
  return environment;
}

}  // namespace

Environment build_environment(const Environment &user, const std::optional<Environment> &saved) {
  Environment environment = without_hidden_flags(saved.value_or(Environment()));
  if (!saved) {
    for (const char *name : {"PATH", "LD_LIBRARY_PATH"}) copy_variable(user, environment, name);
  }
  environment["LC_ALL"] = "C";
  return environment;
}

Environment debug_environment(const Environment &user, const std::optional<Environment> &saved) {
  Environment environment = without_hidden_flags(saved.value_or(user));
  for (const char *name : job_variables) copy_variable(user, environment, name);
  environment["LC_ALL"] = "C";
  environment["SHELL"] = "/bin/sh";     // GDB starts the program through it
  environment["DEBUGINFOD_URLS"] = "";  // or GDB would ask the network for symbols
  return environment;
}

Strings cleared_variables(const Environment &user, const std::optional<Environment> &saved) {
  Strings names;
  for (const auto &[name, value] : saved ? *saved : user) {
    if (!value.empty() && (has(hidden_flags, name) || (!saved && has(search_paths, name)))) names.push_back(name);
  }
  return names;
}

}  // namespace warpcheck
