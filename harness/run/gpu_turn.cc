#include "run/gpu_turn.h"

#include <thread>

#include "process/interrupt.h"

namespace warpcheck {

GpuTurn::GpuTurn(const Gpu &gpu) {
  if (gpu.uuid.empty()) return;
  // Not in TMPDIR, which differs between users and jobs.
  lock_.emplace("/tmp/warpcheck-" + gpu.uuid + ".lock");
  while (!lock_->try_exclusive()) {
    throw_if_interrupted();
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
  }
}

}  // namespace warpcheck
