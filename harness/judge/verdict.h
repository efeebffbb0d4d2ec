#pragma once

#include "observe/observation.h"

namespace warpcheck {

struct Verdict {
  Outcome outcome = Outcome::not_reached;
  std::string observed;
  std::string message;  // empty for a pass
};

Verdict judge(const Case &subject, const Check &check, const Observation &observation);
// For a <builds> check; and for any other, where there is no program to make it on.
Verdict judge_build(const Check &check, const Program &program);

}  // namespace warpcheck
