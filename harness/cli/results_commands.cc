#include "base/error.h"
#include "cli/commands.h"
#include "report/baseline.h"
#include "report/out_folder.h"
#include "results/merge.h"
#include "results/results_file.h"

namespace warpcheck {
namespace {

struct MergeOptions {
  Strings shards;
  std::string out = RunOptions().out;
};

struct RedrawOptions {
  std::string results = RunOptions().out;
  std::string out;
  Strings history;
};

void bring_transcripts_or_say(const OutFolder &out, NamedResults &named) {
  if (const size_t absent = out.bring_transcripts(named.results, results_folder(named.name)); absent > 0)
    Console().line(printable(fmt::format("{} lacks {}.", named.name, count_of(absent, "transcript"))));
}

void print_where_drawn(const Results &results, const fs::path &folder) {
  Console console;
  print_summary(console, results);
  console.line("Results: " + printable((folder / "index.html").string()));
}

bool is_same_file(const fs::path &one, const fs::path &other) {
  std::error_code absent;
  return fs::equivalent(one, other, absent);
}

int merge_results(const MergeOptions &options) {
  const OutFolder out(options.out);
  std::vector<NamedResults> shards;
  for (const std::string &path : options.shards) {
    if (is_same_file(results_file(path), results_file(options.out)))
      fail("the shard {} would be replaced; give --out another folder", path);
    shards.push_back({path, read_results(path)});
  }
  require_one_run(shards);
  for (NamedResults &shard : shards) bring_transcripts_or_say(out, shard);
  const Results merged = merge_shards(std::move(shards));
  out.write(merged);
  print_where_drawn(merged, options.out);
  return std::ranges::any_of(merged.results, &Result::red) ? 1 : 0;
}

int redraw_reports(const RedrawOptions &options) {
  NamedResults named{options.results, read_results(options.results)};
  const fs::path folder = options.out.empty() ? results_folder(options.results) : fs::path(options.out);
  Console console;
  const std::vector<Night> trend = read_trend(options.history, named.results, console);
  if (is_same_file(folder / "results.json", results_file(options.results))) {
    write_reports(named.results, folder, trend);
  } else {
    if (options.out.empty()) fail("{} is not the results.json of a folder; name a folder with --out", options.results);
    const OutFolder out(folder);
    bring_transcripts_or_say(out, named);
    out.write(named.results, trend);
  }
  print_where_drawn(named.results, folder);
  return 0;
}

int accept_as_baseline(const AcceptRequest &request) {
  Console console;
  accept_results(request, console);
  return 0;
}

}  // namespace

void add_results_commands(CommandLine &line) {
  const auto merging = std::make_shared<MergeOptions>();
  CLI::App &merge = line.add("merge", "Join the shards of one run", "warpcheck merge shard-1 shard-2 --out results",
                             merging, merge_results);
  merge.add_option("SHARD", merging->shards, "The results of every shard")->required();
  merge.add_option("--out", merging->out, "The folder for the joined results")->capture_default_str();

  const auto drawing = std::make_shared<RedrawOptions>();
  CLI::App &report = line.add("report", "Draw the reports again from results", "warpcheck report warpcheck-results",
                              drawing, redraw_reports);
  report.add_option("RESULTS", drawing->results, "A folder of results")->capture_default_str();
  report.add_option("--out", drawing->out, "Draw them in this folder, with a copy of the results");
  report
      .add_option("--history", drawing->history, "Plot the trend from these results, or a folder of them; may repeat")
      ->allow_extra_args(false);

  const auto accepting = std::make_shared<AcceptRequest>();
  CLI::App &accept =
      line.add("accept", "Make results the nightly's baseline, and draft known faults from them",
               "warpcheck accept ~/.local/state/warpcheck/nightly/latest", accepting, accept_as_baseline);
  accept.add_option("RESULTS", accepting->results, "A folder of results")->required();
  accept.add_option("--toolchain", accepting->toolchain, "Take only this toolchain's results");
  accept.add_option("--baseline", accepting->baseline, "The baseline's folder (default: the nightly's)");
  accept.add_flag("--no-baseline", accepting->no_baseline, "Only draft known faults")->excludes("--baseline");
  accept.add_option("--draft", accepting->draft, "The file for the drafted faults (default: beside the results)");
}

}  // namespace warpcheck
