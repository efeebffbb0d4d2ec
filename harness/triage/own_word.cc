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

std::vector<std::optional<Confirmation>> ask_programs(const Failure &failure, const std::vector<fs::path> &programs) {
  std::vector<std::optional<Confirmation>> answers(programs.size());
  if (programs.empty() || (!is_value(failure.check.kind) && failure.check.kind != CheckKind::type)) return answers;
  RunOptions options = options_for_copy(failure, "");
  options.cases.assign(programs.begin(), programs.end());
  for (const Confirmation &said : verify_cases(options, false, [](size_t, size_t) {})) {
    const auto program = std::ranges::find(programs, said.xml.stem(), &fs::path::stem);
    if (said.check.id == failure.check.id) answers.at(program - programs.begin()) = said;
  }
  return answers;
}

}  // namespace warpcheck
