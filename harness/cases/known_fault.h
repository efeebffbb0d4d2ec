#pragma once

#include "base/outcome.h"
#include "base/version.h"
#include "cases/case.h"
#include "cases/flag_set.h"

namespace warpcheck {

// One check that a known fault spoils, and when.
struct KnownFault {
  std::string id;
  std::string reason;
  std::string ticket;
  std::string case_name;
  std::string check;
  Outcome outcome = Outcome::wrong;
  VersionSet compiler;
  VersionSet debugger;
  VersionSet driver;
  Strings flag_sets;  // empty for all
  Strings excepted_flag_sets;
  bool intermittent = false;  // it strikes in some sessions and not in others
  SourceLine written_at;

  bool holds(std::string_view nvcc, std::string_view cuda_gdb, std::string_view driver_version) const {
    return compiler.holds(nvcc) && debugger.holds(cuda_gdb) && driver.holds(driver_version);
  }
  bool holds_under(const std::string &flags) const {
    return (flag_sets.empty() || has(flag_sets, flags)) && !has(excepted_flag_sets, flags);
  }
};

// The element's `outcome`, which is neither a pass nor a skip.
Outcome read_failing_outcome(const XmlElement &element);

std::vector<KnownFault> read_known_faults(const std::vector<fs::path> &files);

// Fails where a fault names a check that its case lacks, a flag set that does not exist, or a case that is missing from
// a family of the corpus. Any other case may be a user's own that is not in this run.
void validate_known_faults(const std::vector<KnownFault> &faults, const std::vector<Case> &cases,
                           const Strings &corpus_names, const std::vector<FlagSet> &flag_sets);

}  // namespace warpcheck
