#pragma once

#include "results/results.h"

// Inputs for the commands that only read results.
namespace warpcheck {

// A device value under `debug` and the toolchain "13.0", seen alone. A failure is unexpected.
Result made_up_result(const std::string &case_name, const std::string &expression, Outcome outcome = Outcome::pass);
// A whole run on a GPU, with the cases and toolchains that `results` name.
Results made_up_run(std::vector<Result> results);

}  // namespace warpcheck
