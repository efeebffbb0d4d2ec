#pragma once

#include <functional>

#include "compile/program.h"
#include "compile/suite.h"
#include "results/results.h"
#include "run/options.h"
#include "toolchain/gpu.h"
#include "toolchain/toolchain.h"

namespace warpcheck {

struct TriageOptions {
  RunOptions run;     // one case and one toolchain
  std::string check;  // a check's id, or a part of it; empty for the first that fails
};

using Say = std::function<void(const std::string &line)>;

// One check of one case, as a plain executable showed it just now.
struct Failure {
  RunOptions options;
  Case subject;
  FlagSet flags;
  Check check;
  Result result;
  Results results;  // of the whole case
  Toolchain toolchain;
  Gpu gpu;
  int capability = 0;
  bool by_chance = false;  // it is flaky, or an intermittent fault covers it
};

// How often a fault that strikes by chance is sought. That misses one that strikes one time in eight in 2% of searches.
constexpr int tries_for_chance = 30;

// Runs each case alone, and keeps no files.
Results run_quietly(RunOptions options);

// Runs the case and picks a check: one that is unexpected, else a known fault, else one that passes.
Failure examine_case(const TriageOptions &options);

// Tries `setting`'s check on a build of `subject`, its case or a variant, in one session and with no second try. The
// results hold the other checks of that trial too.
Results try_once(const Failure &setting, const Case &subject, const Program &program,
                 const std::vector<KnownFault> &known_faults = {});

// The part of a failed build's first error that names no path and no number, and so holds for other builds.
std::string error_signature(const std::string &log);

// Whether both failed in the same way. A wrong value may be another wrong value, since garbage varies.
bool same_fault(const Attempt &first, const Attempt &second);

}  // namespace warpcheck
