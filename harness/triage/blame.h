#pragma once

#include "triage/failure.h"

namespace warpcheck {

struct BlameOptions : TriageOptions {
  Strings bundles;  // compilers that are at hand only through their programs
};

// Swaps compiler, debugger and flags one at a time, and says what it finds. False where it cannot tell.
bool blame_case(const BlameOptions &options, const Say &say);

}  // namespace warpcheck
