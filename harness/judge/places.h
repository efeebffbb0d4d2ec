#pragma once

#include "judge/verdict.h"

// Verdicts on where the program was seen.
namespace warpcheck {

Verdict judge_backtrace(const Case &subject, const Check &check, const Observation &observation);
Verdict judge_move(const Case &subject, const Check &check, const Observation &observation);
Verdict judge_hits(const Case &subject, const Check &check, const Observation &observation);
Verdict judge_fault_line(const Case &subject, const Check &check, const Observation &observation);
// Nothing if no step landed on a forbidden label.
std::optional<Verdict> find_forbidden(const Case &subject, const Check &check, const Observation &observation);
std::string trail_text(const Observation &observation);

}  // namespace warpcheck
