#pragma once

#include "toolchain/toolchain.h"

namespace warpcheck {

// One line of `warpcheck toolchains`.
struct SurveyedToolchain {
  ToolchainPaths paths;
  std::string name;
  std::string nvcc;  // its version, "broken", or "none"
  std::string cuda_gdb;
  Strings troubles;
};

// Asks every toolchain on this machine for its versions.
std::vector<SurveyedToolchain> survey_toolchains();

}  // namespace warpcheck
