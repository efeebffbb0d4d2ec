#pragma once

#include "compile/suite.h"
#include "observe/sitting.h"

namespace warpcheck {

// Fails, saying why, unless the trivial kernel stops under the debugger. Call it while holding the GPU's turn.
// With no GPU it fails only if the kernel does not build, or the debugger cannot run a program at all.
void require_working_machine(const Suite &suite, Programs &programs, const SittingSetup &setup);

}  // namespace warpcheck
