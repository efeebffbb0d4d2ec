#pragma once

#include "process/child.h"
#include "toolchain/discover.h"

namespace warpcheck {

// What `run` and `build` are told.
struct RunOptions {
  Strings cases;
  Strings flags;
  Strings flag_set_files;
  Strings known_fault_files;
  bool no_known_faults = false;
  std::string shard;
  std::string failed;

  ToolchainRequest toolchains;
  std::string arch;
  std::string bundle;
  std::string dump;

  std::string out = "warpcheck-results";
  double timeout = 60;
  size_t jobs = 0;  // 0 for all that are allotted
  int repeat = 1;
  bool isolate = false;
  bool no_gpu = false;
  bool resume = false;

  // A compiler that works is slow on a busy machine, so it gets ten times as long as a case.
  Seconds build_timeout() const { return Seconds(10 * timeout); }
};

}  // namespace warpcheck
