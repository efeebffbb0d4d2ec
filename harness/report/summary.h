#pragma once

#include "base/files.h"
#include "base/text.h"

namespace warpcheck {

// "reports/findings/ID" where the suite comes with that folder, and otherwise nothing.
std::string finding_of(const std::string &fault_id);

// Writes VERSION.md for each toolchain in these results, and README.md, which compares them. Of two results for one
// check the later counts. Nothing that a tool printed goes in, so no path or name does. Returns the files.
std::vector<fs::path> write_summaries(const Strings &results, const fs::path &folder);

}  // namespace warpcheck
