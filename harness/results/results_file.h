#pragma once

#include "results/results.h"

namespace warpcheck {

constexpr int results_format = 1;

// Writes `folder`/results.json, one result to a line.
void write_results(const Results &results, const fs::path &folder);
// `path` is results.json or its folder.
Results read_results(const fs::path &path);

}  // namespace warpcheck
