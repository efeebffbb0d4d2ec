#pragma once

#include "triage/failure.h"

namespace warpcheck::explore {

struct ExploreOptions {
  RunOptions run{.timeout = 20};  // it names no case
  std::uint64_t seed = 1;
  double minutes = 10;
  size_t programs = 0;  // 0 for as many as the time allows
  Strings cause_files;
  std::string out;  // empty for warpcheck-explore-SEED
  bool bug_folders = true;
};

// Generates programs, and follows up each failure that nothing known explains. Returns whether there was one.
// If this throws, the folder holds all that was found until then.
bool explore(const ExploreOptions &options, const Say &say);

}  // namespace warpcheck::explore
