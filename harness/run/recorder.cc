#include "run/recorder.h"

#include "base/scratch.h"
#include "process/interrupt.h"
#include "run/plan.h"

namespace warpcheck {

Recorder::Recorder(Results &results, RunListener &listener, const ToolchainIdentity &toolchain,
                   const std::vector<KnownFault> &faults)
    : results_(results),
      listener_(listener),
      toolchain_(toolchain),
      faults_(faults),
      expectations_(faults, toolchain, results.machine) {}

Result Recorder::result_of(const Job &job, const Check &check, const Verdict &verdict, const std::string &transcript,
                           const Result *before) const {
  Result result{.case_name = job.subject->name,
                .toolchain = toolchain_.name,
                .flags = job.flags->name,
                .check = printable(check.id),
                .side = check.place.side,
                .expected = printable(check.expected, check.expected.size()),
                .last = {verdict.outcome, job.form == Form::executable && verdict.outcome != Outcome::skipped,
                         printable(verdict.observed), transcript},
                .message = printable(verdict.message)};
  if (before != nullptr) {
    result.earlier = before->earlier;
    result.earlier.push_back(before->last);
    if (result.message.empty()) result.message = before->message;
  }
  if (result.failed()) {
    throw_if_interrupted();  // a scheduler signals the tools too, and their end is then no fault of theirs
    require_scratch_room();
  }
  return classified(std::move(result), job, check);
}

Result Recorder::classified(Result result, const Job &job, const Check &check) const {
  expectations_.classify(result, is_control(check, *job.flags));
  if (result.failed() || result.status != Status::ok)
    result.where = where_text(*job.subject, job.subject->line_of(check));
  return result;
}

void Recorder::record(const std::vector<Result> &results) {
  const std::lock_guard lock(mutex_);
  for (const Result &result : results) {
    if (result.fault.empty()) continue;
    const auto fault = std::ranges::find(faults_, result.fault, &KnownFault::id);
    results_.faults[result.fault] = {printable(fault->reason), printable(fault->ticket)};
  }
  results_.results.insert(results_.results.end(), results.begin(), results.end());
  listener_.finished(results_, results);
}

void Recorder::add_timing(const std::string &name, double amount) {
  const std::lock_guard lock(mutex_);
  results_.timings[name] += amount;
}

}  // namespace warpcheck
