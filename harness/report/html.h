#pragma once

#include "results/results.h"

namespace warpcheck {

// One page that works offline: a summary for each toolchain, and every result that is not as it should be.
std::string html_report(const Results &results);

}  // namespace warpcheck
