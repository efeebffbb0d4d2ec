#pragma once

#include "results/results.h"

namespace warpcheck {

// What some results say about the list of known faults.
struct FaultDraft {
  std::string xml;  // a known-faults file, with a fault for each case and toolchain
  size_t faults = 0;
  size_t checks = 0;
  size_t not_alone = 0;         // left out, because they were seen only in a shared session
  size_t flaky = 0;             // left out, because a known fault fails in one way every time
  std::set<std::string> ended;  // the known faults with a check that passed alone
};

FaultDraft draft_known_faults(const Results &results);

}  // namespace warpcheck
