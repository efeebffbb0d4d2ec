#pragma once

#include "results/results.h"

namespace warpcheck {

// Follows a run. Calls come one at a time.
class RunListener {
 public:
  virtual ~RunListener() = default;
  virtual void toolchain_started(const Results &so_far, const ToolchainIdentity &toolchain, size_t checks) = 0;
  // The final results of one trial, which `so_far` already holds.
  virtual void finished(const Results &so_far, const std::vector<Result> &results) = 0;
};

class DeafListener : public RunListener {
  void toolchain_started(const Results & /*so_far*/, const ToolchainIdentity & /*toolchain*/,
                         size_t /*checks*/) override {}
  void finished(const Results & /*so_far*/, const std::vector<Result> & /*results*/) override {}
};

}  // namespace warpcheck
