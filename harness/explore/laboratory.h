#pragma once

#include "compile/builder.h"
#include "compile/suite.h"
#include "explore/costs.h"
#include "explore/symptom.h"
#include "run/options.h"
#include "run/plan.h"
#include "toolchain/gpu.h"

namespace warpcheck::explore {

struct Examination {
  std::vector<Alarm> alarms;
  size_t checks = 0;  // that were made
  size_t values = 0;  // of those, the device values that the debugger was asked for at their stop
};

// Specimens that are examined together, with their files.
struct Round;

// Takes specimens through the pipeline that `run` uses, and before the witness.
class Laboratory {
 public:
  explicit Laboratory(RunOptions options);

  // Its flag sets and known faults are those that the options select. It has no cases.
  const Suite &suite() const { return suite_; }
  const FlagSet &debug_flags() const { return debug_; }
  const ToolchainIdentity &toolchain() const { return toolchain_.identity; }
  const MachineIdentity &machine() const { return machine_; }

  // Writes and builds them, for shared sessions or to run `alone`. It may be called while another round is examined.
  std::shared_ptr<Round> prepare(std::vector<Specimen> specimens, bool alone);
  // One try at each. What it took is added to `costs`.
  std::vector<Examination> examine(Round &round, Costs &costs);
  // For each, why its debug build does not bear out what is expected of it; empty where it does.
  Strings doubts_about(const std::vector<Specimen> &specimens) const;

 private:
  Circumstances circumstances(bool alone) const;

  RunOptions options_;
  Suite suite_;
  FlagSet debug_;
  std::vector<Gpu> gpus_;
  MachineIdentity machine_;
  int capability_;
  Toolchain toolchain_;
  BuildCache cache_;
  Builder support_builder_;
  bool probed_ = false;
};

}  // namespace warpcheck::explore
