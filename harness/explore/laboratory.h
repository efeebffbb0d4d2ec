#pragma once

#include "compile/builder.h"
#include "compile/suite.h"
#include "explore/symptom.h"
#include "run/options.h"
#include "toolchain/gpu.h"

namespace warpcheck::explore {

struct Examination {
  std::vector<Alarm> alarms;
  size_t checks = 0;  // that were made
  size_t values = 0;  // of those, the device values that the debugger was asked for at their stop
};

// Takes specimens through the pipeline that `run` uses, and before the witness.
class Laboratory {
 public:
  explicit Laboratory(RunOptions options);

  // Its flag sets and known faults are those that the options select. It has no cases.
  const Suite &suite() const { return suite_; }
  const FlagSet &debug_flags() const { return debug_; }
  const ToolchainIdentity &toolchain() const { return toolchain_.identity; }
  const MachineIdentity &machine() const { return machine_; }

  // One try at each, in shared sessions or `alone`.
  std::vector<Examination> examine(const std::vector<Specimen> &specimens, bool alone);
  // For each, why its debug build does not bear out what is expected of it; empty where it does.
  Strings doubts_about(const std::vector<Specimen> &specimens) const;

 private:
  RunOptions options_;
  Suite suite_;
  FlagSet debug_;
  std::vector<Gpu> gpus_;
  MachineIdentity machine_;
  int capability_;
  Toolchain toolchain_;
  BuildCache cache_;
  Builder support_builder_;
};

}  // namespace warpcheck::explore
