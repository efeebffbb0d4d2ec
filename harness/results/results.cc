#include "results/results.h"

namespace warpcheck {

std::string where_text(const Case &subject, const SourceLine &line) {
  return subject.shown(line.file) + ":" + std::to_string(line.line);
}

std::string Results::command_for(const Result &result) const {
  const auto record = cases.find(result.case_name);
  Strings command = {"warpcheck", "run", record == cases.end() ? result.case_name : record->second.source};
  if (mode != "dump") command.insert(command.end(), {"--flags", result.flags, "--isolate"});
  if (const auto options = again.find(result.toolchain); options != again.end()) {
    command.insert(command.end(), options->second.begin(), options->second.end());
  }
  return shell_line(command);
}

void Tally::add(const Result &result) {
  switch (result.status) {
    case Status::known: ++known; break;
    case Status::fixed: ++fixed; break;
    case Status::unexpected: ++unexpected; break;
    case Status::flaky: ++flaky; break;
    case Status::ok: ++(result.failed() ? controls : (result.last.outcome == Outcome::pass ? passed : skipped)); break;
  }
}

}  // namespace warpcheck
