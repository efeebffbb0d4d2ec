#pragma once

#include "report/terminal.h"

namespace warpcheck {

struct AcceptRequest {
  std::string results;
  std::string toolchain;  // empty for all
  std::string baseline;   // empty for the nightly's
  std::string draft;      // empty for a new file beside the results
  bool no_baseline = false;
};

// Makes the results a baseline, drafts known faults from them, and says what it did.
void accept_results(const AcceptRequest &request, Console &console);

}  // namespace warpcheck
