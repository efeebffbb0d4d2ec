#pragma once

#include "process/child.h"
#include "triage/case_copy.h"

namespace warpcheck {

struct ReduceLimits {
  Seconds time;
  bool lines_only = false;  // leaves C-Vise out even where it is installed
};

// Shrinks the copy's program while the same fault shows and the program still reports the right value.
// Afterwards `failure` has the smaller program's lines and answer.
void reduce_case(Failure &failure, CaseCopy &copy, const ReduceLimits &limits, const Say &say);

}  // namespace warpcheck
