#pragma once

#include "compile/suite.h"
#include "observe/sitting.h"

namespace warpcheck {

// Fails, saying why, unless the trivial kernel stops under the debugger. Call it while holding the GPU's turn.
// With no GPU it fails only if the kernel does not build, or the debugger cannot run a program at all.
void require_working_machine(const Suite &suite, Programs &programs, const SittingSetup &setup);

// Whether a GPU that no longer works could explain what was observed, so that the probe must pass before it counts.
// A failure on the first try is tried again alone anyway, so there only a hang is worth the probe's time.
bool casts_doubt_on_gpu(const Job &job, const Observed &observed, bool first_try);

}  // namespace warpcheck
