#pragma once

#include <CLI/CLI.hpp>
#include <functional>

#include "results/results.h"
#include "run/options.h"

namespace warpcheck {

// What a command does once its arguments are parsed. It returns the exit code.
using Action = std::function<int()>;

class CommandLine {
 public:
  CommandLine();

  // `options` is what the command's arguments are parsed into; it lives as long as `action`.
  template <typename Options>
  CLI::App &add(const std::string &name, const std::string &job, const std::string &example,
                const std::shared_ptr<Options> &options, int (*action)(const Options &), CLI::App *parent = nullptr) {
    CLI::App *command = (parent == nullptr ? &app_ : parent)->add_subcommand(name, job);
    command->footer("Example:\n  " + example);
    // A subcommand's callback comes before its parent's, and wins.
    command->callback([this, options, action] {
      if (!chosen_) chosen_ = [options, action] { return action(*options); };
    });
    return *command;
  }

  const CLI::App &app() const { return app_; }
  // A command that only holds others.
  CLI::App &add_group(const std::string &name, const std::string &job) {
    return *app_.add_subcommand(name, job)->require_subcommand(1);
  }

  int run(int argc, char **argv);

 private:
  CLI::App app_;
  Action chosen_;
};

void add_run_commands(CommandLine &line);
void add_list_command(CommandLine &line);
void add_witness_commands(CommandLine &line);
void add_toolchain_commands(CommandLine &line);
void add_gate_command(CommandLine &line);
void add_triage_commands(CommandLine &line);
void add_explore_command(CommandLine &line);
void add_results_commands(CommandLine &line);
void add_completion_command(CommandLine &line);
void add_publish_commands(CommandLine &line);

// --toolchain, --nvcc, --cuda-gdb and --host-compiler.
void add_toolchain_options(CLI::App &command, ToolchainRequest &request);
// The cases, --flags, --flag-sets, --known-faults, --no-known-faults, --arch and --jobs.
void add_selection_options(CLI::App &command, RunOptions &options);
inline void add_timeout_option(CLI::App &command, double &seconds, const std::string &meaning) {
  command.add_option("--timeout", seconds, meaning)->check(CLI::Range(0.001, 86400.0))->capture_default_str();
}
// --timeout, --isolate and --repeat.
void add_trial_options(CLI::App &command, RunOptions &options);

// Prints a line at once.
void say_now(const std::string &line);

// Runs with live progress, and writes the results and the reports, even partial ones.
Results run_and_report(const RunOptions &options);

}  // namespace warpcheck
