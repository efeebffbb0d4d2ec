#pragma once

#include "results/results.h"

// Phrases that every report shares.
namespace warpcheck {

// "nvcc 13.0.88, cuda-gdb 13.0, gcc 13.3.0, sm_90".
std::string toolchain_text(const ToolchainIdentity &toolchain);
// "NVIDIA H100, driver 580.159, Ubuntu 24.04".
std::string machine_text(const Results &results);
// "12 passed, 3 known faults, …", leaving out what there is none of.
std::string tally_text(const Tally &tally);
// What is wrong, or what is worth saying, about a result that is not a plain pass.
std::string result_text(const Result &result);

Tally tally_of(const Results &results, const std::string &toolchain);

}  // namespace warpcheck
