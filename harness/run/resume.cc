#include "run/resume.h"

#include "base/error.h"
#include "results/merge.h"
#include "results/results_file.h"

namespace warpcheck {
namespace {

std::string why_not_one_run(const Results &before, Results now, const std::vector<Toolchain> &toolchains) {
  for (const auto &[name, record] : now.cases) {
    const auto earlier = before.cases.find(name);
    if (earlier != before.cases.end() && earlier->second.fingerprint != record.fingerprint)
      return fmt::format("the case {} has changed", name);
  }
  if (before.shard.index != now.shard.index)
    return fmt::format("that is shard {}/{}", before.shard.index, before.shard.count);
  // Results list only the toolchains that the run got to.
  for (size_t i = 0; i < std::min(before.toolchains.size(), toolchains.size()); ++i)
    now.toolchains.push_back(toolchains[i].identity);
  return difference_between_runs(before, now);
}

}  // namespace

void continue_from(const fs::path &folder, const std::vector<Toolchain> &toolchains, Results &results) {
  if (!is_file(results_file(folder))) return;
  Results before = read_results(folder);
  const std::string cause =
      is_of_this_release(folder) ? why_not_one_run(before, results, toolchains) : "another release made that one";
  if (!cause.empty()) {
    fail("this run cannot resume the one in {}: {}.\nGive the same cases and options as then, or leave out --resume.",
         folder.string(), cause);
  }
  before.complete = false;
  before.timings.erase("checks_kept");
  before.cases = std::move(results.cases);
  results = std::move(before);
}

std::vector<Result> take_finished_jobs(Plan &plan, const std::vector<Result> &earlier, const RunOptions &options,
                                       const Recorder &recorder) {
  std::map<std::array<std::string, 3>, const Result *> known;
  for (const Result &result : earlier) known[{result.case_name, result.flags, result.check}] = &result;
  std::vector<Result> kept;
  const auto keep_if_finished = [&](const Job &job) {
    std::vector<Result> answers;
    for (const Check *check : job.checks) {
      const auto found = known.find({job.subject->name, job.flags->name, printable(check->id)});
      if (found == known.end()) return false;
      const Result &result = answers.emplace_back(recorder.classified(*found->second, job, *check));
      if (result.last.outcome == Outcome::skipped) continue;
      if (needs_second_try(result) || std::cmp_less(result.earlier.size() + 1, options.repeat) ||
          (options.isolate && !result.last.alone))
        return false;
    }
    if (std::ranges::none_of(answers, was_tried)) return false;
    std::ranges::move(answers, std::back_inserter(kept));
    return true;
  };
  for (std::vector<Job> &jobs : plan.builds) std::erase_if(jobs, keep_if_finished);
  std::erase_if(plan.builds, [](const std::vector<Job> &jobs) { return jobs.empty(); });
  return kept;
}

}  // namespace warpcheck
