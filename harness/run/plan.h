#pragma once

#include "compile/suite.h"
#include "observe/observation.h"
#include "toolchain/gpu.h"

namespace warpcheck {

struct Circumstances {
  std::string nvcc_version;
  int capability = 0;
  bool no_gpu = false;
  bool isolate = false;
  Version (*driver_cuda)() = driver_cuda_version;  // null where the programs are to run on another machine
};

struct Skip {
  const Case *subject = nullptr;
  const FlagSet *flags = nullptr;
  const Check *check = nullptr;
  std::string reason;
};

struct Plan {
  std::vector<std::vector<Job>> builds;  // the jobs that wait for each program
  std::vector<Skip> skips;
};

// The plan points into `suite`.
Plan make_plan(const Suite &suite, const Circumstances &circumstances);

// Nothing where the check is to be tried.
std::optional<std::string> why_skipped(const Case &subject, const FlagSet &flags, const Check &check,
                                       const Circumstances &here);

// A driver compiles no PTX from a newer toolkit, although it runs that toolkit's machine code.
bool is_too_new_for_driver(const FlagSet &flags, const Circumstances &here);

// Whether the check is one that the flag set tries only to see it fail.
bool is_control(const Check &check, const FlagSet &flags);

}  // namespace warpcheck
