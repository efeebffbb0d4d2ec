#pragma once

#include "run/options.h"
#include "run/plan.h"
#include "run/recorder.h"

namespace warpcheck {

// Puts the results in `folder`, if it has any, in the place of `results`, which describe the run that is to start.
// Fails unless both runs have the same cases, flag sets, toolchains and machine.
void continue_from(const fs::path &folder, const std::vector<Toolchain> &toolchains, Results &results);

// Takes out of `plan` each job that `earlier` already answers, and returns those answers under today's known faults.
std::vector<Result> take_finished_jobs(Plan &plan, const std::vector<Result> &earlier, const RunOptions &options,
                                       const Recorder &recorder);

}  // namespace warpcheck
