#pragma once

#include "results/results.h"

namespace warpcheck {

// What results keep of a case, so that reports need none of its files. `source` is what to give `run`.
CaseRecord record_of(const Case &subject, std::string source);

}  // namespace warpcheck
