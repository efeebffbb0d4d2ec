#pragma once

#include "observe/sitting.h"
#include "run/plan.h"
#include "run/recorder.h"
#include "toolchain/gpu.h"

namespace warpcheck {

struct PipelineSetup {
  const Suite &suite;
  Programs &programs;
  SittingSetup sitting;   // `transcript` is a prefix, to which each session adds its number
  std::vector<Gpu> gpus;  // empty under --no-gpu
  size_t cores = 1;
  int repeat = 1;
  bool share = true;
  bool second_tries = true;  // without them, an unexpected result is only a suspicion
  bool probed = false;       // the machine has passed the probe already
};

// Builds on all cores while each GPU debugs, and records every result of the plan.
// Fails if the machine does not pass the probe, at the start or after a failure that a dead GPU could explain.
void carry_out(const Plan &plan, const PipelineSetup &setup, Recorder &recorder);

}  // namespace warpcheck
