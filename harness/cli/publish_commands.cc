#include "cli/commands.h"
#include "report/summary.h"
#include "triage/findings.h"

namespace warpcheck {
namespace {

struct SummaryOptions {
  Strings results;
  std::string out = FindingsOptions().out;
};

int publish_summary(const SummaryOptions &options) {
  for (const fs::path &file : write_summaries(options.results, options.out)) say_now("Wrote " + file.string());
  return 0;
}

int publish_findings(const FindingsOptions &options) { return write_findings(options, say_now) ? 0 : 1; }

int publish_check(const FindingsOptions &options) { return check_findings(options, say_now) ? 0 : 1; }

void add_findings_options(CLI::App &command, FindingsOptions &options) {
  command.add_option("FAULT", options.faults, "Ids of known faults (default: all)");
  add_toolchain_options(command, options.run.toolchains);
  command.add_option("--out", options.out, "The folder that holds findings/")->capture_default_str();
  command.add_flag("--no-gpu", options.run.no_gpu, "Take only the faults that show with no GPU");
  add_timeout_option(command, options.run.timeout, "Seconds for one run of a case");
}

}  // namespace

void add_publish_commands(CommandLine &line) {
  CLI::App &publish = line.add_group("publish", "Write summaries and a bug folder for each known fault");
  publish.footer("Example:\n  warpcheck publish findings accent-in-comment");

  const auto summary = std::make_shared<SummaryOptions>();
  CLI::App &summing =
      line.add("summary", "Write a page for each toolchain, and a table that compares them",
               "warpcheck publish summary results-13.0 results-13.2", summary, publish_summary, &publish);
  summing.add_option("RESULTS", summary->results, "Folders of results")->required();
  summing.add_option("--out", summary->out, "The folder for the pages")->capture_default_str();

  const auto findings = std::make_shared<FindingsOptions>();
  CLI::App &writing =
      line.add("findings", "Write a bug folder for each known fault that has none",
               "warpcheck publish findings accent-in-comment --no-gpu", findings, publish_findings, &publish);
  add_findings_options(writing, *findings);
  writing.add_option("--newest", findings->newest, "Results of the newest toolkit, to quote instead of trying it");

  const auto check = std::make_shared<FindingsOptions>();
  CLI::App &checking = line.add("check", "Run each folder's script on a bad toolchain and a good one",
                                "warpcheck publish check --no-gpu", check, publish_check, &publish);
  add_findings_options(checking, *check);
  checking.add_flag("--only-good", check->only_good, "Leave out the bad toolchain");
}

}  // namespace warpcheck
