#include "report/wording.h"

#include <fmt/format.h>

namespace warpcheck {

std::string toolchain_text(const ToolchainIdentity &toolchain) {
  Strings parts;
  const auto add = [&](const std::string &name, const ToolIdentity &tool) {
    if (!tool.version.empty()) parts.push_back(name + " " + tool.version);
  };
  add("nvcc", toolchain.nvcc);
  add("cuda-gdb", toolchain.cuda_gdb);
  add(fs::path(toolchain.host_compiler.path).filename(), toolchain.host_compiler);
  if (!toolchain.arch.empty()) parts.push_back(toolchain.arch);
  return join(parts, ", ");
}

std::string machine_text(const Results &results) {
  const MachineIdentity &machine = results.machine;
  std::string text = results.mode == "dump" ? "a GPU core dump" : "no GPU";
  if (!machine.gpu.empty()) text = fmt::format("{}, driver {}", machine.gpu, machine.driver);
  return machine.os.empty() ? text : text + ", " + machine.os;
}

std::string tally_text(const Tally &tally) {
  Strings parts = {fmt::format("{} passed", tally.passed)};
  for (const auto &[count, what] :
       {std::pair{tally.known, "failed as known faults"}, std::pair{tally.fixed, "fixed"},
        std::pair{tally.unexpected, "unexpected"}, std::pair{tally.flaky, "flaky"},
        std::pair{tally.controls, "failed as the control must"}, std::pair{tally.skipped, "skipped"}}) {
    if (count > 0) parts.push_back(fmt::format("{} {}", count, what));
  }
  return join(parts, ", ");
}

std::string result_text(const Result &result) {
  if (result.status == Status::fixed) return result.check + " now passes";
  std::string text = result.message;
  if (result.status == Status::flaky || result.earlier.size() > 1) {
    std::map<Outcome, size_t> counts = {{result.last.outcome, 1}};
    for (const Attempt &attempt : result.earlier) ++counts[attempt.outcome];
    Strings parts;
    for (const auto &[outcome, count] : counts) parts.push_back(fmt::format("{} {}", count, name_of(outcome)));
    const size_t tries = result.earlier.size() + 1;
    text += fmt::format(" (failed {} of {} tries: {})", tries - counts[Outcome::pass], tries, join(parts, ", "));
  }
  return text;
}

Tally tally_of(const Results &results, const std::string &toolchain) {
  Tally tally;
  for (const Result &result : results.results) {
    if (result.toolchain == toolchain) tally.add(result);
  }
  return tally;
}

}  // namespace warpcheck
