#pragma once

#include "triage/failure.h"
#include "witness/verify.h"

namespace warpcheck {

// What the program at `program`, a copy of the failure's case, itself says to the failing check, with no debugger.
// Nothing for a kind of check that no program can answer.
std::optional<Confirmation> ask_program(const Failure &failure, const fs::path &program);

// The options that run such a copy as the failure was run.
RunOptions options_for_copy(const Failure &failure, const fs::path &program);

}  // namespace warpcheck
