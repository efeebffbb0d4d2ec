#pragma once

#include "report/out_folder.h"
#include "run/listener.h"

namespace warpcheck {

// Puts each result on disk before `next` hears of it, so that not even SIGKILL loses one.
// Until something has been tried, it leaves the folder's earlier results alone.
class Keeper : public RunListener {
 public:
  Keeper(const OutFolder &out, RunListener &next) : out_(out), next_(next) {}

  void toolchain_started(const Results &so_far, const ToolchainIdentity &toolchain, size_t checks) override;
  void finished(const Results &so_far, const std::vector<Result> &results) override;

 private:
  const OutFolder &out_;
  RunListener &next_;
  std::optional<size_t> faults_written_;  // empty until this toolchain is in the file
};

}  // namespace warpcheck
