#include "triage/bug_report.h"

#include <fmt/format.h>

#include "report/markdown.h"
#include "report/wording.h"
#include "triage/dialogue.h"

namespace warpcheck {
namespace {

std::string commands_in(const std::string &transcript) {
  Strings commands = split(transcript, '\n');
  std::erase_if(commands,
                [](const std::string &line) { return !line.starts_with("$ ") && !line.starts_with("(cuda-gdb) "); });
  return join(commands, "\n");
}

std::string versions_table(const Failure &failure) {
  const ToolchainIdentity &tools = failure.toolchain.identity;
  const MachineIdentity &machine = failure.results.machine;
  std::string table = "| Part | Version |\n|---|---|\n";
  for (const auto &[part, version] : std::vector<std::pair<std::string, std::string>>{
           {"nvcc", tools.nvcc.version},
           {"cuda-gdb", tools.cuda_gdb.version},
           {"Host compiler",
            fs::path(tools.host_compiler.path).filename().string() + " " + tools.host_compiler.version},
           {"GPU", machine.gpu.empty() ? "none is needed" : machine.gpu + ", " + machine.arch},
           {"Driver", machine.driver.empty() ? "none is needed" : machine.driver},
           {"OS", machine.os}}) {
    table += fmt::format("| {} | {} |\n", part, prose(version));
  }
  return table;
}

std::string other_failures(const Failure &failure) {
  Strings others;
  for (const Result &result : failure.results.results) {
    if (result.failed() && result.flags == failure.result.flags && result.check != failure.result.check)
      others.push_back(split(result_text(result), '\n').front());
  }
  return others.empty() ? "" : "\nThese checks of the case fail too:\n\n" + fenced(join(others, "\n"));
}

}  // namespace

std::string known_text(const Failure &failure) {
  const auto known = failure.results.faults.find(failure.result.fault);
  if (known == failure.results.faults.end()) return "It is not among the known faults.";
  return fmt::format("It is known as {}: {}{}", known->first, known->second.reason,
                     known->second.ticket.empty() ? "" : " (" + known->second.ticket + ")");
}

std::string bug_markdown(const Failure &failure, const Dossier &dossier) {
  const Case &subject = failure.subject;
  const Result &result = failure.result;
  const std::string headline = result.last.outcome == Outcome::build_error
                                   ? "the build fails"
                                   : printable(split(result.message, '\n').front(), 160);
  const auto known = failure.results.faults.find(result.fault);
  const std::string title =
      known == failure.results.faults.end() ? subject.name + ": " + headline : known->second.reason;
  std::string text = fmt::format("# {}\n\n", prose(title));
  if (!subject.title.empty()) text += "What should hold: " + prose(subject.title) + "\n\n";
  text += prose(known_text(failure)) + "\n\n" + prose(dossier.newest) + "\n";
  if (failure.by_chance) text += "\nIt does not show on every try, so the script makes several.\n";
  for (const std::string &origin : subject.origins) text += "\nSee also: " + prose(origin) + "\n";

  const bool must_build = failure.check.kind == CheckKind::builds && !failure.check.must_fail;
  text += "\n## Expected\n\n" + fenced(must_build ? "It builds." : expected_text(subject, failure.check));
  if (!dossier.own_word.empty()) text += "\n" + prose(dossier.own_word) + "\n";
  text += "\n## Actual\n\n" + fenced(result.last.observed);
  if (!dossier.reduced) text += other_failures(failure);
  text +=
      "\n## To reproduce\n\n`bash reproduce.sh` needs only nvcc and cuda-gdb. It exits with 1 while the fault is "
      "there, with 0 "
      "once the right\nanswer shows, and with 2 where it cannot tell. It gives these commands; "
      "[transcript.txt](transcript.txt) has the replies.\n\n" +
      fenced(commands_in(dossier.transcript));
  const Surroundings &around = subject.build.surroundings;
  if (!around.path_entries.empty() || !around.tmpdir.empty() || !around.host_folder.empty() ||
      !subject.environment.empty())
    text += "\nThe environment matters too: see `reproduce()` at the top of the script.\n";
  text += "\n## Versions\n\n" + versions_table(failure);

  text += dossier.reduced ? "\n## Source, reduced\n\n" : "\n## Source\n\n";
  for (const auto &[place, content] : dossier.copy.files)
    text +=
        fmt::format("- source/{} ({})\n", prose(place.string()), count_of(std::ranges::count(content, '\n'), "line"));
  if (dossier.has_core) text += "- gpu.core, a GPU core dump at the stop, with the device's memory and code\n";
  const std::string &program = dossier.copy.files.at(dossier.copy.program);
  if (std::ranges::count(program, '\n') <= 120) text += "\n" + fenced(program, "cuda");
  return text;
}

}  // namespace warpcheck
