#pragma once

#include "triage/failure.h"
#include "witness/verify.h"

namespace warpcheck {

// What each of these copies of the failure's case itself says to the failing check, with no debugger. Their names
// differ. Nothing for a kind of check that no program can answer.
std::vector<std::optional<Confirmation>> ask_programs(const Failure &failure, const std::vector<fs::path> &programs);

// The options that run such a copy as the failure was run.
RunOptions options_for_copy(const Failure &failure, const fs::path &program);

}  // namespace warpcheck
