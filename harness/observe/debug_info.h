#pragma once

#include "observe/observation.h"
#include "process/child.h"
#include "toolchain/toolchain.h"

namespace warpcheck {

// Answers a job's `code`, `described` and `described-type` checks from the device code in its program.
Observed observe_debug_info(const Job &job, const Toolchain &toolchain, Seconds timeout);

}  // namespace warpcheck
