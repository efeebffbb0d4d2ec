#pragma once

#include <functional>

#include "doctor/evidence.h"
#include "toolchain/discover.h"

namespace warpcheck {

struct DoctorOptions {
  ToolchainRequest toolchains;  // of one toolchain
  std::string arch;
  std::string bundle;
  double timeout = 60;
  bool no_gpu = false;
};

// Told of each link that holds.
using LinkListener = std::function<void(Link, const std::string &detail)>;

// Tries each link for real, up to the first that fails. Nothing comes from the build cache.
Evidence examine(const DoctorOptions &options, const LinkListener &listener);

}  // namespace warpcheck
