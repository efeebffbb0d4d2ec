#pragma once

#include "cases/flag_set.h"
#include "cases/known_fault.h"

namespace warpcheck {

// What is to be built and run, wherever it came from.
struct Suite {
  std::vector<Case> cases;
  std::vector<FlagSet> flag_sets;
  std::vector<fs::path> flag_set_files;
  std::vector<fs::path> known_fault_files;
  std::vector<KnownFault> known_faults;
  std::set<std::pair<std::string, std::string>> only;  // cases and flag sets; empty for every pair
  std::string selection;                               // a hash of all this, the same in every shard

  // warpcheck's own programs, built under probe_flags() and carrier_flags().
  Case probe;
  Case carrier;

  bool includes(const Case &subject, const FlagSet &flags) const {
    return only.empty() || only.contains({subject.name, flags.name});
  }
};

const FlagSet &probe_flags();
const FlagSet &carrier_flags();

// Writes the probe's and the carrier's sources below `folder`, at a path that depends only on their content.
void add_support_programs(Suite &suite, const fs::path &folder);

}  // namespace warpcheck
