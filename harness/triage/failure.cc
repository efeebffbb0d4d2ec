#include "triage/failure.h"

#include "base/error.h"
#include "observe/debug_info.h"
#include "observe/sitting.h"
#include "run/gpu_turn.h"
#include "run/plan.h"
#include "run/recorder.h"
#include "run/run.h"
#include "run/selection.h"
#include "toolchain/discover.h"

namespace warpcheck {
namespace {

const Check &check_of(const Case &subject, const Result &result) {
  return *std::ranges::find(subject.checks, result.check, &Check::id);
}

const Result &pick_result(const Suite &suite, const Results &results, const std::string &wanted) {
  const Case &subject = suite.cases.front();
  const bool is_whole_id = std::ranges::count(subject.checks, wanted, &Check::id) > 0;
  std::vector<const Result *> named;
  for (const Result &result : results.results) {
    if (is_whole_id ? result.check == wanted : contains(result.check, wanted)) named.push_back(&result);
  }
  if (named.empty()) {
    Strings ids;
    for (const Check &check : subject.checks) ids.push_back(check.id);
    fail("{} has no check like '{}'. It has:\n  {}", subject.name, wanted, join(ids, "\n  "));
  }
  const auto rank = [&](const Result *result) {
    const Check &check = check_of(subject, *result);
    const bool at_build = result->last.outcome == Outcome::build_error && check.kind == CheckKind::builds;
    // What is not reached often follows from an earlier failure.
    return std::tuple(result->last.outcome == Outcome::skipped, !result->failed(), !result->red(),
                      result->fault.empty(), !at_build, result->last.outcome == Outcome::not_reached,
                      subject.trials.at(check.trial) == Trial::debug_info, check.place.label.empty(),
                      std::ranges::find(suite.flag_sets, result->flags, &FlagSet::name), &check);
  };
  const Result &first = **std::ranges::min_element(named, {}, rank);
  if (first.last.outcome == Outcome::skipped) fail("{} was skipped: {}", first.check, first.message);
  return first;
}

}  // namespace

Results run_quietly(RunOptions options) {
  const TempDir out;
  options.out = out.path();
  options.isolate = true;
  DeafListener listener;
  Results results;
  run_selection(options, "transcripts", listener, results);
  return results;
}

Failure examine_case(const TriageOptions &options) {
  const RunOptions &run = options.run;
  const Suite suite = select_suite(run, corpus_stock());
  if (suite.cases.size() != 1) fail("name one case; that names {}", suite.cases.size());
  if (run.toolchains.names.size() > 1) fail("give one --toolchain");

  Failure failure{.options = run, .subject = suite.cases.front()};
  const auto intermittent = [&](const Result &result) {
    return std::ranges::any_of(suite.known_faults,
                               [&](const KnownFault &fault) { return fault.intermittent && fault.id == result.fault; });
  };
  for (int tries = 0; tries < tries_for_chance; ++tries) {
    failure.results = run_quietly(run);
    failure.result = pick_result(suite, failure.results, options.check);
    if (failure.result.failed() || !intermittent(failure.result)) break;
  }
  failure.by_chance = failure.result.status == Status::flaky || intermittent(failure.result);
  failure.check = check_of(failure.subject, failure.result);
  failure.flags = *std::ranges::find(suite.flag_sets, failure.result.flags, &FlagSet::name);
  failure.toolchain = identify_toolchain(resolve_toolchains(run.toolchains).front());
  const std::vector<Gpu> gpus = run.no_gpu ? std::vector<Gpu>() : find_gpus().usable;
  if (!gpus.empty()) failure.gpu = gpus.front();
  failure.capability = choose_capability(run.arch, gpus);
  return failure;
}

Results try_once(const Failure &setting, const Case &subject, const Program &program,
                 const std::vector<KnownFault> &known_faults) {
  const auto wanted = std::ranges::find(subject.checks, setting.check.id, &Check::id);
  if (wanted == subject.checks.end()) fail("{} has no check {}", subject.name, setting.check.id);
  Job job{.subject = &subject, .flags = &setting.flags, .trial = subject.trials.at(wanted->trial), .program = program};
  const Circumstances here{setting.toolchain.identity.nvcc.version, setting.capability, setting.options.no_gpu};
  if (const auto reason = why_skipped(subject, setting.flags, *wanted, here))
    fail("{} was skipped: {}", wanted->id, *reason);
  for (const Check &check : subject.checks) {
    if (check.trial == wanted->trial && !why_skipped(subject, setting.flags, check, here)) job.checks.push_back(&check);
  }
  const SittingSetup setup{&setting.toolchain, setting.gpu.selector, Seconds(setting.options.timeout)};
  std::optional<Observed> observed;
  if (program.built() && job.trial == Trial::debug_info) {
    observed = observe_debug_info(job, setting.toolchain, setup.timeout);
  } else if (program.built() && job.trial != Trial::build) {
    const auto sitting = job.trial == Trial::core ? prepare_core(setup, job) : prepare_alone(setup, job);
    const GpuTurn turn(setting.gpu);
    observed = sitting->run().at(0);
  }
  Results results{.machine = setting.results.machine};
  DeafListener listener;
  Recorder recorder(results, listener, setting.toolchain.identity, known_faults);
  for (const Check *check : job.checks) {
    const Verdict verdict =
        observed ? judge(subject, *check, observed->checks.at(check)) : judge_build(*check, program);
    recorder.record({recorder.result_of(job, *check, verdict, "")});
  }
  return results;
}

std::string error_signature(const std::string &log) {
  const Strings lines = split(log, '\n');
  const auto found = std::ranges::find_if(lines, [](const std::string &line) {
    return contains(lower(line), "error") || contains(line, "fatal") || contains(line, "undefined reference");
  });
  std::string line = found == lines.end() ? lines.front() : *found;
  if (const size_t said = line.find(": ", std::min(line.find("error"), line.find("fatal"))); said != std::string::npos)
    line.erase(0, said + 2);
  std::string longest;
  std::string run;
  for (const std::string &word : split(line, ' ')) {
    const bool varies = contains(word, "/") || std::ranges::any_of(word, is_digit);
    run = varies ? "" : fmt::format("{}{}{}", run, run.empty() ? "" : " ", word);
    if (run.size() > longest.size()) longest = run;
  }
  return longest;
}

bool same_fault(const Attempt &first, const Attempt &second) {
  return first.outcome == second.outcome &&
         (first.outcome != Outcome::build_error || error_signature(first.observed) == error_signature(second.observed));
}

}  // namespace warpcheck
