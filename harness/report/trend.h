#pragma once

#include "report/terminal.h"

namespace warpcheck {

// What the trend shows of one run.
struct Night {
  std::string started;
  bool whole = true;                     // neither cut short nor one shard of several
  std::map<std::string, Tally> tallies;  // by toolchain
};

// The runs in `folders` that started before `latest`, oldest first, and then `latest`. Each folder holds results, or
// folders that do. One of the latter that cannot be read is named on the console and left out.
std::vector<Night> read_trend(const Strings &folders, const Results &latest, Console &console);

}  // namespace warpcheck
