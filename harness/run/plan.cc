#include "run/plan.h"

#include <fmt/format.h>

#include "observe/sharing.h"

namespace warpcheck {
namespace {

void plan_case(const Case &subject, const FlagSet &flags, const Circumstances &here, Plan &plan) {
  std::map<size_t, Job> trials;
  for (const Check &check : subject.checks) {
    const Trial trial = subject.trials.at(check.trial);
    if (trial == Trial::debug_info && !here.no_gpu) continue;
    if (auto reason = why_skipped(subject, flags, check, here)) {
      plan.skips.push_back({&subject, &flags, &check, std::move(*reason)});
    } else {
      trials.try_emplace(check.trial, Job{&subject, &flags, trial}).first->second.checks.push_back(&check);
    }
  }
  const auto shares = [&](const Job &job) { return !here.isolate && can_share(job); };
  const bool any_shares = std::ranges::any_of(trials, [&](const auto &entry) { return shares(entry.second); });
  std::map<Form, std::vector<Job>> by_form;
  for (auto &[number, job] : trials) {
    // Both forms hold the same device code, so a look at it needs no build of its own.
    if (shares(job) || (job.trial == Trial::debug_info && any_shares)) job.form = Form::library;
    by_form[job.form].push_back(job);
  }
  for (auto &entry : by_form) plan.builds.push_back(std::move(entry.second));
}

}  // namespace

bool is_too_new_for_driver(const FlagSet &flags, const Circumstances &here) {
  const std::string code = join(flags.code, " ");
  if (here.no_gpu || here.driver_cuda == nullptr || !contains(code, "compute_") || contains(code, "sm_")) return false;
  const Version driver = here.driver_cuda();
  Version toolkit = parse_version(here.nvcc_version);
  toolkit.resize(driver.size());
  return toolkit > driver;
}

std::optional<std::string> why_skipped(const Case &subject, const FlagSet &flags, const Check &check,
                                       const Circumstances &here) {
  const Needs &needs = subject.needs;
  if (!needs.flag_sets.empty() && !has(needs.flag_sets, flags.name))
    return "meant only for " + join(needs.flag_sets, ", ");
  if (needs.capability > here.capability) return fmt::format("needs sm_{} or newer", needs.capability);
  const Version toolkit = parse_version(here.nvcc_version);
  if (!toolkit.empty() && toolkit < parse_version(needs.toolkit))
    return fmt::format("needs nvcc {} or newer", needs.toolkit);
  if (here.no_gpu && check.needs_gpu) return "no GPU";
  if (check.needs_gpu && is_too_new_for_driver(flags, here)) return "the driver is too old to compile this nvcc's PTX";
  const Promise promised = check.place.side == Side::host ? flags.host : flags.device;
  if (promised < check.needs && !is_control(check, flags)) return "not promised by this flag set";
  return std::nullopt;
}

bool is_control(const Check &check, const FlagSet &flags) {
  return flags.control && is_value(check.kind) && check.place.side == Side::device;
}

Plan make_plan(const Suite &suite, const Circumstances &circumstances) {
  std::set<std::string> chancy;
  for (const KnownFault &fault : suite.known_faults) {
    if (fault.intermittent) chancy.insert(fault.case_name);
  }
  Plan plan;
  for (const FlagSet &flags : suite.flag_sets) {
    for (const Case &subject : suite.cases) {
      // Where the debugger's answers depend on chance, only what it does with a plain executable is known.
      Circumstances here = circumstances;
      here.isolate = here.isolate || chancy.contains(subject.name);
      if (suite.includes(subject, flags)) plan_case(subject, flags, here, plan);
    }
  }
  // Two trials of one case cannot share a session, so those cases go first, while there are sessions left to join.
  // Before them go the slow builds, which would leave the GPU idle at the end.
  std::ranges::stable_sort(plan.builds, std::greater(), [](const std::vector<Job> &jobs) {
    return std::pair{jobs.front().subject->facts.slow_to_build, jobs.size()};
  });
  return plan;
}

}  // namespace warpcheck
