#pragma once

#include "results/results.h"

namespace warpcheck {

// A suite for each toolchain and flag set. A known fault is skipped with its reason, so it is neither red nor a pass.
std::string junit_report(const Results &results);

}  // namespace warpcheck
