#pragma once

#include "cases/known_fault.h"
#include "results/results.h"

namespace warpcheck {

// The known faults that hold for one toolchain and driver.
class Expectations {
 public:
  Expectations(const std::vector<KnownFault> &faults, const ToolchainIdentity &toolchain,
               const MachineIdentity &machine);

  // Sets the result's status and fault from its attempts. A control is a check that must not pass.
  void classify(Result &result, bool control) const;

 private:
  std::multimap<std::pair<std::string, std::string>, const KnownFault *> faults_;  // by case and check
};

// Whether the result must be confirmed in a plain executable before it is believed.
bool needs_second_try(const Result &result);

}  // namespace warpcheck
