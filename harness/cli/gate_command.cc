#include <fmt/chrono.h>

#include "base/error.h"
#include "cli/commands.h"
#include "report/gate_report.h"
#include "results/results_file.h"
#include "run/gate_runs.h"

namespace warpcheck {
namespace {

struct GateOptions {
  RunOptions run{.out = "warpcheck-gate"};  // its `cases` are the arguments, which may be results instead
  SideRequest from;
  SideRequest to;
  Strings waivers;
  std::string markdown;
  std::string html;
  bool all = false;
  std::vector<const CLI::Option *> only_for_running;
};

bool gate_must_run(const GateOptions &options) {
  const auto holds_results = [](const fs::path &path) {
    return results_file(path).extension() == ".json" && is_file(results_file(path));
  };
  return !options.from.tools.empty() && !options.to.tools.empty() &&
         std::ranges::none_of(options.run.cases, holds_results);
}

std::vector<NamedResults> run_both_sides(const GateOptions &options) {
  const fs::path out = options.run.out;
  std::vector<NamedResults> sides;
  for (const RunOptions &side : {options_for_side(options.run, options.from, out / "old"),
                                 options_for_side(options.run, options.to, out / "new")}) {
    sides.push_back({side.out, run_and_report(side)});
    Console().line("");
  }
  return sides;
}

std::vector<NamedResults> read_both_sides(const GateOptions &options) {
  const Strings &paths = options.run.cases;
  const bool pair_named = !options.from.tools.empty() && !options.to.tools.empty();
  if (paths.size() != 2 && !(paths.size() == 1 && pair_named))
    fail("gate takes two result folders, OLD and NEW, or else both --from and --to");
  for (const CLI::Option *option : options.only_for_running) {
    if (option->count() > 0) fail("{} is for a gate that runs both sides, not for results", option->get_name());
  }
  std::vector<NamedResults> sides;
  for (const std::string &path : paths) sides.push_back({path, read_results(path)});
  return sides;
}

int decide_gate(const GateOptions &options) {
  const bool runs = gate_must_run(options);
  const auto file = [&](const std::string &given, const char *name) {
    return given.empty() && runs ? fs::path(options.run.out) / name : fs::path(given);
  };
  const GateFiles files(file(options.markdown, "gate.md"), file(options.html, "gate.html"));
  const GateRules rules{read_waivers(options.waivers), fmt::format("{:%F}", fmt::gmtime(std::time(nullptr))),
                        options.run.no_gpu};
  const std::vector<NamedResults> sides = runs ? run_both_sides(options) : read_both_sides(options);
  const GateSide before{&sides.front(), &pick_toolchain(sides.front(), runs ? "" : options.from.tools, "--from")};
  const GateSide after{&sides.back(), &pick_toolchain(sides.back(), runs ? "" : options.to.tools, "--to")};
  const Gate gate = compare_sides(before, after, rules);
  files.write(gate, options.all);
  Console console;
  print_gate(console, gate, options.all);
  return gate.exit_code();
}

}  // namespace

void add_gate_command(CommandLine &line) {
  const auto options = std::make_shared<GateOptions>();
  CLI::App &gate =
      line.add("gate", "Compare two results, or run two toolchains: may the upgrade go ahead?",
               "warpcheck gate old-results new-results\n  warpcheck gate --from 12.9 --to 13.0", options, decide_gate);
  add_selection_options(gate, options->run);
  add_trial_options(gate, options->run);
  gate.add_option("--from-cuda-gdb", options->from.debugger, "The old side's debugger: a toolchain or a path");
  gate.add_option("--to-cuda-gdb", options->to.debugger, "The new side's debugger: a toolchain or a path");
  gate.add_option("--out", options->run.out, "The folder for old/, new/, gate.md and gate.html")->capture_default_str();
  for (CLI::Option *option :
       gate.get_options([](CLI::Option *candidate) { return candidate->get_name() != "--help"; })) {
    if (option->nonpositional()) options->only_for_running.push_back(option->group("Options for running both sides"));
  }
  gate.get_option("CASE")->description("The results OLD and NEW; or, to run both sides, the cases (default: all)");
  gate.add_option("--from", options->from.tools, "The old toolchain or bundle to run; or which toolchain of OLD");
  gate.add_option("--to", options->to.tools, "The new toolchain or bundle to run; or which toolchain of NEW");
  gate.add_option("--waivers", options->waivers, "A file of regressions to let through; may repeat")
      ->allow_extra_args(false);
  gate.add_option("--markdown", options->markdown, "Also write the report to this file, for a pull request");
  gate.add_option("--html", options->html, "Also write the comparison to this file, as a page");
  gate.add_flag("--no-gpu", options->run.no_gpu, "Use no GPU, and give a verdict though no device value was observed");
  gate.add_flag("--all", options->all, "List every case and check that changed");
}

}  // namespace warpcheck
