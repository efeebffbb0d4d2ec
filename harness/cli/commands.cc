#include "cli/commands.h"

#include "cli/main.h"
#include "process/interrupt.h"
#include "process/janitor.h"

namespace warpcheck {

CommandLine::CommandLine() : app_("Checks whether a CUDA toolchain's debugger tells the truth.", "warpcheck") {
  app_.set_version_flag("--version", "warpcheck " WARPCHECK_VERSION);
  app_.require_subcommand(0, 1);
  app_.footer(
      "Exit codes: 0 nothing unexpected; 1 an unexpected result or a regression; 2 the job could not be done.\n\n"
      "Example:\n  warpcheck run locals\n  warpcheck run --help");
#if CLI11_VERSION_MAJOR * 100 + CLI11_VERSION_MINOR >= 206
  app_.get_formatter()->enable_footer_formatting(false);  // an example that is wrapped cannot be pasted
#endif
  add_run_commands(*this);
  add_list_command(*this);
  add_witness_commands(*this);
  add_toolchain_commands(*this);
  add_gate_command(*this);
  add_triage_commands(*this);
  add_explore_command(*this);
  add_results_commands(*this);
  add_completion_command(*this);
  add_publish_commands(*this);
}

int CommandLine::run(int argc, char **argv) {
  try {
    app_.parse(argc, argv);
    if (!chosen_) {
      std::cerr << app_.help();
      return 2;
    }
    catch_interrupts();
    const Janitor janitor;
    return chosen_();
  } catch (const CLI::ParseError &error) {
    return app_.exit(error) == 0 ? 0 : 2;
  } catch (const Interrupted &) {
    std::cerr << "warpcheck: interrupted\n";
  } catch (const std::exception &error) {
    std::cerr << "warpcheck: " << printable(error.what(), 100'000) << '\n';
  }
  return 2;
}

int run_command_line(int argc, char **argv) { return CommandLine().run(argc, argv); }

void add_toolchain_options(CLI::App &command, ToolchainRequest &request) {
  command.add_option("--toolchain", request.names, "A toolchain's name, version or folder; may repeat")
      ->allow_extra_args(false);
  command.add_option("--nvcc", request.nvcc, "The compiler, in place of the toolchain's");
  command.add_option("--cuda-gdb", request.cuda_gdb, "The debugger, in place of the toolchain's");
  command.add_option("--host-compiler", request.host_compiler, "The host compiler, in place of nvcc's choice");
}

void add_selection_options(CLI::App &command, RunOptions &options) {
  command.add_option("CASE", options.cases, "Names, families, globs or paths; the whole corpus if none");
  command.add_option("--flags", options.flags, "A flag set, or 'all'; may repeat (default: debug and rdc)")
      ->allow_extra_args(false);
  command.add_option("--flag-sets", options.flag_set_files, "A file of further flag sets; may repeat")
      ->allow_extra_args(false);
  command.add_option("--known-faults", options.known_fault_files, "A file of further known faults; may repeat")
      ->allow_extra_args(false);
  command.add_flag("--no-known-faults", options.no_known_faults, "Leave out the known faults that come with warpcheck");
  command.add_option("--arch", options.arch, "The architecture to build for (default: the GPU's)");
  command.add_option("-j,--jobs", options.jobs, "Builds at a time (default: the cores allotted)")
      ->check(CLI::Range(1, 1024));
}

}  // namespace warpcheck
