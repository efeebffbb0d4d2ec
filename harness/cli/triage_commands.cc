#include <iostream>

#include "cli/commands.h"
#include "triage/blame.h"
#include "triage/bug.h"
#include "triage/debug.h"

namespace warpcheck {
namespace {

int debug_command(const TriageOptions &options) {
  debug_case(options, say_now);
  return 0;
}

int blame_command(const BlameOptions &options) { return blame_case(options, say_now) ? 0 : 1; }

int bug_command(const BugOptions &options) {
  write_bug(options, say_now);
  return 0;
}

void add_triage_options(CLI::App &command, TriageOptions &options) {
  add_selection_options(command, options.run);
  command.get_option("CASE")->description("One case, by its name or its path")->required();
  add_toolchain_options(command, options.run.toolchains);
  command.add_option("--check", options.check, "A check's id, or a part of it (default: the first that fails)");
  command.add_flag("--no-gpu", options.run.no_gpu, "Try only the checks that need no GPU");
  add_timeout_option(command, options.run.timeout, "Seconds for one run of the case");
}

}  // namespace

void say_now(const std::string &line) { std::cout << printable(line) << '\n' << std::flush; }

void add_triage_commands(CommandLine &line) {
  const auto debug = std::make_shared<TriageOptions>();
  add_triage_options(line.add("debug", "Open cuda-gdb at a case's failing stop, on the right thread",
                              "warpcheck debug locals/two_kernels --flags rdc", debug, debug_command),
                     *debug);

  const auto blame = std::make_shared<BlameOptions>();
  CLI::App &blaming = line.add("blame", "Find the tool, the version and the flags that make a case fail",
                               "warpcheck blame lambdas/lambda_capture --bundle 12.9.bundle", blame, blame_command);
  add_triage_options(blaming, *blame);
  blaming.add_option("--bundle", blame->bundles, "A bundle to try as a further compiler; may repeat")
      ->allow_extra_args(false);

  const auto bug = std::make_shared<BugOptions>();
  CLI::App &filing = line.add("bug", "Write a folder about a failing case that is ready to file",
                              "warpcheck bug environment/accent_in_comment --no-gpu --reduce", bug, bug_command);
  add_triage_options(filing, *bug);
  filing.add_option("--out", bug->out, "The folder to write, which must be new or empty (default: bug-NAME)");
  filing.add_flag("--core", bug->core, "Add a GPU core dump taken at the stop");
  CLI::Option *reduce =
      filing.add_flag("--reduce", bug->reduce, "Shrink the program by lines, then with C-Vise if it is installed");
  filing.add_flag("--lines-only", bug->lines_only, "Leave C-Vise out")->needs(reduce);
  filing.add_option("--reduce-seconds", bug->reduce_seconds, "Keep the smallest program found in this time")
      ->check(CLI::Range(0.001, 864000.0))
      ->capture_default_str()
      ->needs(reduce);
}

}  // namespace warpcheck
