#pragma once

#include "base/outcome.h"
#include "cases/case.h"

namespace warpcheck {

// A site's leave for a regression to pass the gate, for a time.
struct Waiver {
  std::string cases;  // a name, a family or a glob
  std::string check;  // this and the next three are empty for all
  Strings flag_sets;
  std::string toolchain;  // the new one's name
  std::optional<Outcome> outcome;
  std::string reason;
  std::string expires;     // its last day in UTC, as 2027-03-31
  std::string written_at;  // "FILE:LINE"
};

std::vector<Waiver> read_waivers(const Strings &files);

}  // namespace warpcheck
