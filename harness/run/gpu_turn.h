#pragma once

#include "toolchain/gpu.h"

namespace warpcheck {

// The right to debug on one GPU. Sessions that share a GPU hang, so threads and runs take turns.
class GpuTurn {
 public:
  // Waits for the turn. With no GPU there is nothing to wait for.
  explicit GpuTurn(const Gpu &gpu);

 private:
  std::optional<FileLock> lock_;
};

}  // namespace warpcheck
