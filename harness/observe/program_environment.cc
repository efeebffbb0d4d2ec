#include "observe/program_environment.h"

#include "base/error.h"

namespace warpcheck {

Environment program_environment(const Toolchain &toolchain, const std::string &gpu, const fs::path &scratch,
                                const std::vector<const Job *> &jobs) {
  Environment environment = toolchain.debug_environment;
  // A folder of its own also gives cuda-gdb a lock file and sockets of its own.
  environment["TMPDIR"] = scratch;
  environment["CUDA_VISIBLE_DEVICES"] = gpu;
  if (!toolchain.home.empty()) environment["CUDA_HOME"] = toolchain.home;
  std::set<fs::path> folders;
  for (const Job *job : jobs) {
    for (const fs::path &library : job->program.libraries) folders.insert(library.parent_path());
    for (const auto &[name, value] : job->subject->environment) environment[name] = value;
  }
  for (const fs::path &folder : folders) {
    if (folder.string().find_first_of(":;") != std::string::npos)
      fail("{}: no library can be loaded from a path that holds : or ;. Check WARPCHECK_CACHE and TMPDIR",
           folder.string());
    prepend_folder(environment, "LD_LIBRARY_PATH", folder);
  }
  return environment;
}

}  // namespace warpcheck
