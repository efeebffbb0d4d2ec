#include <fmt/format.h>

#include "cli/commands.h"
#include "report/keeper.h"
#include "report/terminal.h"
#include "results/merge.h"
#include "run/build_bundle.h"
#include "run/run.h"

namespace warpcheck {
namespace {

int run_cases(const RunOptions &options) {
  return std::ranges::any_of(run_and_report(options).results, &Result::red) ? 1 : 0;
}

int build_cases(const RunOptions &options) {
  Console console;
  size_t failed = 0;
  build_bundle(options, [&](const BuiltProgram &built, size_t done, size_t count) {
    if (built.form == Form::executable && !built.program.built() && built.program.outcome != Outcome::skipped) {
      ++failed;
      console.line(printable(fmt::format("{} does not build under {}", built.subject->name, built.flags->name)));
    }
    console.progress(fmt::format("[{}/{}] built", done, count));
  });
  console.line(fmt::format("Wrote {} ({:.1f} MB).{}", printable(options.bundle),
                           static_cast<double>(fs::file_size(options.bundle)) / 1e6,
                           failed == 0 ? "" : " It holds the failed builds too, for the run to judge."));
  return 0;
}

}  // namespace

Results run_and_report(const RunOptions &options) {
  const Clock::time_point start = Clock::now();
  const OutFolder out(options.out);
  Console console;
  TerminalReport report(console);
  Keeper keeper(out, report);
  Results results;
  const auto conclude = [&] {
    results.seconds += Seconds(Clock::now() - start).count();
    sort_results(results);
    out.write(results);
    print_summary(console, results);
    if (const auto kept = results.timings.find("checks_kept"); kept != results.timings.end()) {
      console.line(printable(fmt::format("Kept {} from the run of {}.",
                                         count_of(static_cast<size_t>(kept->second), "result"), results.started)));
    }
    if (!results.complete && options.dump.empty())
      console.line("`warpcheck run` finishes them, with the same options and --resume.");
    console.line(fmt::format("Took {:.1f} s. Results: {}", results.seconds,
                             printable((fs::path(options.out) / "index.html").string())));
  };
  try {
    run_selection(options, out.transcripts(), keeper, results);
  } catch (...) {
    // A run that tried nothing leaves the folder's earlier results alone.
    if (std::ranges::any_of(results.results, was_tried)) conclude();
    throw;
  }
  conclude();
  return results;
}

void add_trial_options(CLI::App &command, RunOptions &options) {
  add_timeout_option(command, options.timeout, "Seconds for one run of one case; a build gets ten times as long");
  command.add_flag("--isolate", options.isolate, "Give every case a plain executable and a session of its own");
  command.add_option("--repeat", options.repeat, "Try each check this often, for failure rates")
      ->check(CLI::Range(1, 10000));
}

void add_run_commands(CommandLine &line) {
  auto options = std::make_shared<RunOptions>();
  CLI::App &run = line.add("run", "Build cases, debug them, judge what cuda-gdb shows, and report",
                           "warpcheck run locals --flags rdc --toolchain 13.0", options, run_cases);
  add_selection_options(run, *options);
  add_toolchain_options(run, options->toolchains);
  run.add_option("--out", options->out, "The folder for results and transcripts")->capture_default_str();
  add_trial_options(run, *options);
  run.add_option("--shard", options->shard, "I/N: run the I-th of N stable parts, counted from 1");
  run.add_option("--failed", options->failed,
                 "Run only what failed in these earlier results, by default with their toolchain");
  run.add_flag("--resume", options->resume, "Keep what this same command finished in --out, and run the rest");
  run.add_flag("--no-gpu", options->no_gpu, "Do all that needs no GPU, and skip the rest");
  run.add_option("--bundle", options->bundle, "Take cases and programs from this bundle; needs no compiler")
      ->excludes("--nvcc", "--host-compiler", "--arch");
  run.add_option("--dump", options->dump, "Judge the stop in this GPU core dump; needs only cuda-gdb")
      ->excludes("--bundle", "--flags", "--repeat", "--failed", "--shard", "--resume");

  options = std::make_shared<RunOptions>(RunOptions{.isolate = true});
  CLI::App &build =
      line.add("build", "Compile cases here, to debug them on another machine",
               "warpcheck build --toolchain 12.9 --arch sm_90 --bundle 12.9.bundle", options, build_cases);
  build.add_option("--bundle", options->bundle, "The file to write")->required();
  add_selection_options(build, *options);
  add_toolchain_options(build, options->toolchains);
  build.add_flag_callback(
      "--share", [options] { options->isolate = false; },
      "Add what shared sessions need: twice the size, and a much shorter run");
}

}  // namespace warpcheck
