#pragma once

#include "observe/observation.h"
#include "toolchain/toolchain.h"

namespace warpcheck {

// What the jobs' programs run in, with or without a debugger. `gpu` is for CUDA_VISIBLE_DEVICES.
Environment program_environment(const Toolchain &toolchain, const std::string &gpu, const fs::path &scratch,
                                const std::vector<const Job *> &jobs);

}  // namespace warpcheck
