#pragma once

#include "base/text.h"

namespace warpcheck {

// What came of the failing check with one part swapped.
struct Swap {
  enum class Finding { good, bad, unclear };  // unclear: skipped, not run, or failed in another way
  std::string version;
  Finding finding = Finding::unclear;
  std::string detail;
};

// Each list of versions holds the one that failed at first too.
struct Swaps {
  std::string compiler;
  std::string debugger;  // empty for a fault that needs none
  std::vector<Swap> compilers;
  std::vector<Swap> debuggers;
  std::vector<Swap> toolkits;  // both swapped together
  Strings curing_flags;        // without any one of these, the check passes
};

struct Blame {
  bool found = false;
  std::string text;
};

Blame name_culprit(const Swaps &swaps);

// Joins each option to its argument, since neither can be dropped alone.
Strings whole_options(const Strings &flags);

}  // namespace warpcheck
