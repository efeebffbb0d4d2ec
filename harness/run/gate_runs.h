#pragma once

#include "run/options.h"

namespace warpcheck {

// One side of a gate that is still to be run.
struct SideRequest {
  std::string tools;     // a toolchain or a bundle
  std::string debugger;  // a toolchain or a cuda-gdb; empty for the one that `run` would take
};

// The run for that side. Fails now for tools that are not there, and not after the other side has had its turn.
RunOptions options_for_side(RunOptions common, const SideRequest &side, const fs::path &out);

}  // namespace warpcheck
