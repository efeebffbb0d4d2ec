#include <iostream>

#include "cli/commands.h"
#include "explore/explore.h"

namespace warpcheck {
namespace {

int explore_command(const explore::ExploreOptions &options) {
  const auto say = [](const std::string &text) { std::cout << printable(text, mebibyte) << '\n' << std::flush; };
  return explore::explore(options, say) ? 1 : 0;
}

}  // namespace

void add_explore_command(CommandLine &line) {
  const auto options = std::make_shared<explore::ExploreOptions>();
  CLI::App &command = line.add("explore", "Generate programs to find new faults",
                               "warpcheck explore --seed 7 --minutes 10", options, explore_command);
  command.add_option("--seed", options->seed, "Chooses the series of programs")
      ->check(CLI::Range(std::int64_t{0}, std::numeric_limits<std::int64_t>::max()).description(""))
      ->capture_default_str();
  command.add_option("--minutes", options->minutes, "Start nothing new after this time")
      ->check(CLI::Range(0.001, 1e6))
      ->capture_default_str();
  command.add_option("--programs", options->programs, "Generate no more than this many")
      ->check(CLI::Range(1, 1'000'000'000));
  command.add_option("--out", options->out,
                     "The folder to write, which must be new or empty (default: warpcheck-explore-SEED)");
  command.add_option("--causes", options->cause_files, "A file of further causes to pass over; may repeat")
      ->allow_extra_args(false);
  command.add_flag("!--no-bug-folders", options->bug_folders, "Write each finding's case, but no bug folder");
  add_selection_options(command, options->run);
  command.remove_option(command.get_option("CASE"));
  add_toolchain_options(command, options->run.toolchains);
  command.add_flag("--no-gpu", options->run.no_gpu, "Check only the builds and their debug info");
  add_timeout_option(command, options->run.timeout, "Seconds for one run of one program");
}

}  // namespace warpcheck
