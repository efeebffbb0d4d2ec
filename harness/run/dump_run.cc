#include "run/dump_run.h"

#include "base/error.h"
#include "observe/dump.h"

namespace warpcheck {

void judge_dump(const Suite &suite, const fs::path &dump, const SittingSetup &setup, Recorder &recorder) {
  static const FlagSet flags{.name = "dump", .device = Promise::values};
  DumpSitting sitting(setup, dump);
  std::vector<Job> jobs;
  std::vector<Result> results;
  for (const Case &subject : suite.cases) {
    const auto is_here = [&](const Check &check) {
      return is_read(check.kind) && check.move == 0 && check.place.side == Side::device &&
             is_at(sitting.stop(), subject.line_of(check));
    };
    if (std::ranges::none_of(subject.checks, is_here)) continue;
    const bool repeats =
        std::ranges::any_of(subject.checks, [&](const Check &check) { return is_here(check) && check.place.hit > 1; });
    Job &job = jobs.emplace_back(Job{&subject, &flags});
    for (const Check &check : subject.checks) {
      if (subject.trials.at(check.trial) == Trial::debug_info) continue;
      if (is_here(check) && !repeats && check.kind != CheckKind::printed) {
        job.checks.push_back(&check);
        continue;
      }
      const char *reason =
          is_here(check) && repeats ? "a dump does not tell which arrival it holds" : "not in the dump";
      results.push_back(recorder.result_of(job, check, {Outcome::skipped, "", reason}, ""));
    }
  }
  if (std::ranges::all_of(jobs, [](const Job &job) { return job.checks.empty(); })) {
    fail("{} was taken at {}, where no selected case has a check that a dump can answer", dump.string(),
         frame_text(sitting.stop()));
  }
  for (const Job &job : jobs) sitting.add(job);
  const std::vector<Observed> answers = sitting.run();
  for (size_t i = 0; i < jobs.size(); ++i) {
    for (const Check *check : jobs[i].checks) {
      const Verdict verdict = judge(*jobs[i].subject, *check, answers[i].checks.at(check));
      results.push_back(recorder.result_of(jobs[i], *check, verdict, answers[i].transcript));
    }
  }
  recorder.record(results);
}

}  // namespace warpcheck
