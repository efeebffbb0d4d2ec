#include "triage/own_word.h"

namespace warpcheck {

RunOptions options_for_copy(const Failure &failure, const fs::path &program) {
  RunOptions options = failure.options;
  options.cases = {program};
  options.flags = {failure.flags.name};
  options.known_fault_files.clear();
  options.no_known_faults = true;
  return options;
}

std::optional<Confirmation> ask_program(const Failure &failure, const fs::path &program) {
  if (!is_value(failure.check.kind) && failure.check.kind != CheckKind::type) return std::nullopt;
  for (const Confirmation &said : verify_cases(options_for_copy(failure, program), false, [](size_t, size_t) {})) {
    if (said.check.id == failure.check.id) return said;
  }
  return std::nullopt;
}

}  // namespace warpcheck
