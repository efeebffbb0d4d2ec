#include "judge/status.h"

namespace warpcheck {

Expectations::Expectations(const std::vector<KnownFault> &faults, const ToolchainIdentity &toolchain,
                           const MachineIdentity &machine) {
  for (const KnownFault &fault : faults) {
    if (fault.holds(toolchain.nvcc.version, toolchain.cuda_gdb.version, machine.driver)) {
      faults_.emplace(std::pair{fault.case_name, fault.check}, &fault);
    }
  }
}

void Expectations::classify(Result &result, bool control) const {
  const Outcome outcome = result.last.outcome;
  const bool passed = outcome == Outcome::pass;
  const bool as_planned =
      outcome == Outcome::skipped || (control ? !passed && outcome != Outcome::build_error : passed);
  result.status = as_planned ? Status::ok : Status::unexpected;
  result.fault.clear();
  if (control && passed) result.message = "a device value passed with no device debug info";

  const auto [first, last] = faults_.equal_range({result.case_name, result.check});
  for (auto entry = first; entry != last && outcome != Outcome::skipped && !(control && as_planned); ++entry) {
    const KnownFault &fault = *entry->second;
    if (!fault.holds_under(result.flags)) continue;
    if (fault.outcome != outcome && !(passed && !control)) continue;
    result.status = passed ? Status::fixed : Status::known;
    result.fault = fault.id;
    const auto foreseen = [&](const Attempt &attempt) {
      return attempt.outcome == Outcome::pass || attempt.outcome == fault.outcome;
    };
    if (fault.intermittent && std::ranges::all_of(result.earlier, foreseen)) {
      if (passed) result.status = Status::ok;
      return;
    }
  }
  if (std::ranges::any_of(result.earlier, [&](const Attempt &attempt) { return attempt.outcome != outcome; })) {
    result.status = Status::flaky;
  }
}

bool needs_second_try(const Result &result) {
  return result.earlier.empty() &&
         (result.status == Status::unexpected || (result.status == Status::fixed && !result.last.alone));
}

}  // namespace warpcheck
