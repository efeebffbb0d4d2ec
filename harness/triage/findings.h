#pragma once

#include "triage/failure.h"

// The folders under reports/findings, one for each known fault.
namespace warpcheck {

struct FindingsOptions {
  RunOptions run;  // with no toolchain named, all that are at hand
  Strings faults;  // empty for all
  std::string out = "reports";
  std::string newest;  // results that tell what the newest toolkit does, so that it need not be tried
  bool only_good = false;
};

// Writes each folder that is not there yet, with the first toolchain for which its fault is known.
// False if one could not be made although the fault is known for a toolchain at hand.
bool write_findings(const FindingsOptions &options, const Say &say);

// Runs each script from a copy of its folder: with the first toolchain for which its fault is known, and with the
// newest for which it is not. False if one gives another verdict than it should.
bool check_findings(const FindingsOptions &options, const Say &say);

}  // namespace warpcheck
