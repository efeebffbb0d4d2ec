#pragma once

#include <atomic>
#include <mutex>

#include "judge/status.h"
#include "judge/verdict.h"
#include "run/listener.h"

namespace warpcheck {

// Turns one toolchain's verdicts into results, and gathers them from any thread.
class Recorder {
 public:
  Recorder(Results &results, RunListener &listener, const ToolchainIdentity &toolchain,
           const std::vector<KnownFault> &faults);

  // `before` is the result of the tries so far, if there were any.
  Result result_of(const Job &job, const Check &check, const Verdict &verdict, const std::string &transcript,
                   const Result *before = nullptr) const;
  // With the status that the known faults give it.
  Result classified(Result result, const Job &job, const Check &check) const;
  void record(const std::vector<Result> &results);
  void add_timing(const std::string &name, double amount);

 private:
  Results &results_;
  RunListener &listener_;
  const ToolchainIdentity &toolchain_;
  const std::vector<KnownFault> &faults_;
  Expectations expectations_;
  std::mutex mutex_;
};

}  // namespace warpcheck
