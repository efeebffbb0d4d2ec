#include "observe/sharing.h"

#include "cases/expression.h"

namespace warpcheck {
namespace {

// The case's own globals that the debugger will look up by name.
std::set<std::string> globals_relied_on(const Job &job) {
  const SourceFacts &facts = job.subject->facts;
  std::set<std::string> names = facts.static_holders;
  for (const Check *check : job.checks) {
    for (const std::string &name : root_names(check->expression)) {
      if (facts.globals.contains(name)) names.insert(name);
    }
  }
  return names;
}

bool needs_own_process(const Check *check) {
  // On the host, `step` goes through the code that links a shared object, and a watchpoint names no frame. Nor is there
  // a frame at hand to tell whose names a condition uses.
  const bool on_host = check->place.side == Side::host;
  return (on_host && check->kind == CheckKind::step) || check->kind == CheckKind::watch ||
         !check->breakpoint.condition.empty();
}

}  // namespace

bool can_share(const Job &job) {
  const Case &subject = *job.subject;
  const bool loads_library =
      !subject.build.link.empty() ||
      std::ranges::count(subject.build.sources, FurtherSource::Into::shared_library, &FurtherSource::into) > 0;
  return (job.trial == Trial::stops || job.trial == Trial::breakpoint) && !subject.facts.owns_process &&
         subject.environment.empty() && subject.script.empty() &&
         subject.build.device_code == BuildSpec::DeviceCode::this_gpu && !loads_library &&
         std::ranges::none_of(job.checks, needs_own_process);
}

bool Company::admit(const Job &job) {
  const Case &subject = *job.subject;
  const std::set<std::string> relied_on = globals_relied_on(job);
  const auto overlap = [](const auto &items, const auto &set) {
    return std::ranges::any_of(items, [&](const auto &item) { return set.contains(item); });
  };
  std::vector<fs::path> file_names;
  for (const fs::path &file : subject.files) file_names.push_back(file.filename());
  if (overlap(relied_on, globals_) || overlap(subject.facts.globals, relied_on_) || overlap(file_names, files_))
    return false;
  globals_.insert(subject.facts.globals.begin(), subject.facts.globals.end());
  relied_on_.insert(relied_on.begin(), relied_on.end());
  files_.insert(file_names.begin(), file_names.end());
  return true;
}

}  // namespace warpcheck
