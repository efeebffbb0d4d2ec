#pragma once

#include "base/text.h"

// What results and bundles record about the tools and the machine.
namespace warpcheck {

struct ToolIdentity {
  std::string path;
  std::string version;      // "unknown" where the tool's banner has none; empty for a tool that is not used
  std::string fingerprint;  // of its content, and that of the programs it runs
  bool operator==(const ToolIdentity &) const = default;
};

struct ToolchainIdentity {
  std::string name;
  ToolIdentity nvcc;
  ToolIdentity cuda_gdb;
  ToolIdentity host_compiler;
  std::string arch;  // "sm_90"
  Strings cleared;   // variables that were set, and kept from the tools
};

struct MachineIdentity {
  std::string gpu;  // empty with none
  std::string arch;
  std::string driver;
  std::string os;
  bool operator==(const MachineIdentity &) const = default;
};

}  // namespace warpcheck
