#pragma once

#include "cases/known_fault.h"
#include "explore/symptom.h"

namespace warpcheck::explore {

// How a fault that is known already shows in generated programs.
struct Cause {
  std::string name;
  Symptom symptom;
  std::string shows;  // a part of what the debugger says; may be empty
};

// Null where none explains it.
const Cause *cause_of(const Alarm &alarm, const std::vector<Cause> &causes);

// A cause that names a known fault is left out where that fault does not hold for these tools.
std::vector<Cause> read_causes(const std::vector<fs::path> &files, const std::vector<KnownFault> &faults,
                               const ToolchainIdentity &toolchain, const MachineIdentity &machine);

// A file that read_causes takes.
std::string causes_xml(const std::vector<Cause> &causes);

}  // namespace warpcheck::explore
