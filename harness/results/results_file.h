#pragma once

#include "results/results.h"

namespace warpcheck {

constexpr int results_format = 1;

// Writes `folder`/results.json, one result to a line.
void write_results(const Results &results, const fs::path &folder);
// In these, `path` is results.json or its folder.
Results read_results(const fs::path &path);
fs::path results_file(const fs::path &path);
fs::path results_folder(const fs::path &path);

}  // namespace warpcheck
