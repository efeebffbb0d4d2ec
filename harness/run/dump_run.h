#pragma once

#include "compile/suite.h"
#include "observe/sitting.h"
#include "run/recorder.h"

namespace warpcheck {

// Judges the stop at which `dump` was taken, for each case that has one at that file name and line.
// Fails if none has.
void judge_dump(const Suite &suite, const fs::path &dump, const SittingSetup &setup, Recorder &recorder);

}  // namespace warpcheck
