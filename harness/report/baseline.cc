#include "report/baseline.h"

#include <fmt/ranges.h>

#include "base/error.h"
#include "judge/draft.h"
#include "report/out_folder.h"
#include "results/merge.h"
#include "results/results_file.h"

namespace warpcheck {
namespace {

// That of the nightly in whose history the results lie, or else that of the default one. ci/nightly has the same
// layout.
fs::path nightly_baseline(const fs::path &folder) {
  const fs::path above = fs::canonical(folder).parent_path();
  if (above.filename() == "nights") return above.parent_path() / "baseline";
  return user_folder("XDG_STATE_HOME", ".local/state") / "nightly/baseline";
}

// A draft may have been edited, so none is ever replaced.
fs::path draft_path(const AcceptRequest &request, const std::string &xml) {
  const auto is_free = [&](const fs::path &path) {
    return !fs::exists(fs::symlink_status(path)) || (is_file(path) && read_file(path) == xml);
  };
  if (!request.draft.empty() && !is_free(request.draft)) fail("{} exists; give --draft a new file", request.draft);
  if (!request.draft.empty()) return request.draft;
  const fs::path folder = results_folder(request.results);
  fs::path path = folder / "known-faults-draft.xml";
  for (int number = 2; !is_free(path); ++number) path = folder / fmt::format("known-faults-draft-{}.xml", number);
  return path;
}

void say_if_narrower(const fs::path &baseline, const Results &results, Console &console) {
  try {
    const size_t lost = std::ranges::count_if(read_results(baseline).cases,
                                              [&](const auto &entry) { return !results.cases.contains(entry.first); });
    if (lost > 0) console.line(fmt::format("These results lack {} of the last baseline.", count_of(lost, "case")));
  } catch (const Error &error) {
    console.line(printable(error.what()));  // replacing a damaged baseline is how to mend it
  }
}

void make_baseline(const AcceptRequest &request, Results &results, Console &console) {
  const fs::path folder = results_folder(request.results);
  const fs::path baseline = request.baseline.empty() ? nightly_baseline(folder) : fs::path(request.baseline);
  const OutFolder out(baseline);
  if (is_file(baseline / "results.json")) {
    if (fs::equivalent(baseline / "results.json", results_file(request.results)))
      fail("{} is the baseline already", request.results);
    say_if_narrower(baseline, results, console);
    write_file(baseline / "previous.json", read_file(baseline / "results.json"));
  }
  out.bring_transcripts(results, folder);
  out.write(results);
  console.line(printable(fmt::format("The baseline in {} is now the run of {}, with {}.", display_path(baseline),
                                     results.started, count_of(results.results.size(), "check"))));
}

void describe_draft(const FaultDraft &draft, const fs::path &path, const AcceptRequest &request, const Results &results,
                    Console &console) {
  console.line(draft.faults == 0
                   ? "There is no known fault to draft."
                   : printable(fmt::format("Drafted {} for {} in {}", count_of(draft.faults, "known fault"),
                                           count_of(draft.checks, "check"), display_path(path))));
  if (!draft.ended.empty()) {
    console.line(printable(fmt::format("Known faults to narrow or remove, since checks of theirs passed alone: {}",
                                       fmt::join(draft.ended, ", "))));
  }
  if (draft.flaky > 0) console.line(fmt::format("Left out as flaky: {}.", count_of(draft.flaky, "check")));
  if (draft.not_alone == 0) return;
  Strings again = {"warpcheck", "run", "--failed", request.results, "--isolate", "--out", "seen-alone"};
  if (results.mode == "no-gpu") again.emplace_back("--no-gpu");
  console.line(
      printable(fmt::format("Left out as not seen alone: {}. To see them alone and draft them:\n  {}\n"
                            "  warpcheck accept seen-alone --no-baseline",
                            count_of(draft.not_alone, "check"), shell_line(again))));
}

}  // namespace

void accept_results(const AcceptRequest &request, Console &console) {
  NamedResults named{request.results, read_results(request.results)};
  Results &results = named.results;
  if (!request.no_baseline) require_whole(results, named.name);
  if (!request.toolchain.empty()) {
    results.toolchains = {pick_toolchain(named, request.toolchain, "--toolchain")};
    std::erase_if(results.results,
                  [&](const Result &result) { return result.toolchain != results.toolchains[0].name; });
  }
  if (!request.no_baseline) pick_toolchain(named, "", "--toolchain, or give --no-baseline");
  const FaultDraft draft = draft_known_faults(results);
  const fs::path path = draft_path(request, draft.xml);
  if (draft.faults > 0) write_file(path, draft.xml);
  if (!request.no_baseline) make_baseline(request, results, console);
  describe_draft(draft, path, request, results, console);
}

}  // namespace warpcheck
