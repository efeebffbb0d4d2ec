#pragma once

#include <functional>

#include "bundle/bundle.h"
#include "run/options.h"

namespace warpcheck {

// Builds every program that a run of this selection could need, and packs them into `options.bundle`.
// `built` hears of each, one at a time, with how many are done and how many there are.
void build_bundle(const RunOptions &options, const std::function<void(const BuiltProgram &, size_t, size_t)> &built);

}  // namespace warpcheck
