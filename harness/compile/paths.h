#pragma once

#include "cases/flag_set.h"

namespace warpcheck {

// Fails, with the cause and the cure, where nvcc would misread the path of a source, of the cache or of TMPDIR.
// That would show as a broken toolchain, and part of the path might be run as a command.
void refuse_paths_nvcc_misreads(const std::vector<Case> &cases, const std::vector<FlagSet> &flag_sets,
                                const fs::path &cache);

}  // namespace warpcheck
