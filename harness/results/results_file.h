#pragma once

#include "results/results.h"

namespace warpcheck {

constexpr int results_format = 1;

// Writes `folder`/results.json, one result to a line.
void write_results(const Results &results, const fs::path &folder);
// Adds to a file that write_results made and that holds a result. If there is no room, it stays as it was.
void append_results(const std::vector<Result> &results, const fs::path &folder);
// In these, `path` is results.json or its folder.
Results read_results(const fs::path &path);
bool is_of_this_release(const fs::path &path);
fs::path results_file(const fs::path &path);
fs::path results_folder(const fs::path &path);

}  // namespace warpcheck
