#include "doctor/narrow.h"

#include <set>

namespace warpcheck {
namespace {

constexpr size_t culprit_limit = 3;

// Bisects for the shortest start of `items` that is enough. Its last item is needed; the rest are sought before it.
Strings fewest_enough(const Strings &items, const std::function<bool(const Strings &)> &enough) {
  Strings needed;
  for (size_t high = items.size(); high > 0 && needed.size() < culprit_limit;) {
    for (size_t low = 0; high - low > 1;) {
      const size_t middle = (low + high) / 2;
      Strings tried(items.begin(), items.begin() + static_cast<long>(middle));
      tried.insert(tried.end(), needed.begin(), needed.end());
      (enough(tried) ? high : low) = middle;
    }
    needed.insert(needed.begin(), items[--high]);
    if (enough(needed)) return needed;
  }
  return {};
}

Environment with_variables(Environment environment, const Environment &from, const Strings &names) {
  for (const std::string &name : names) {
    environment.erase(name);
    if (from.contains(name)) environment[name] = from.at(name);
  }
  return environment;
}

// The harmless list stays at the end, so that an entry is blamed for what it holds and not for what the others held.
void narrow_list(Culprit &culprit, Environment environment, const std::string &harmless,
                 const std::function<bool(const Environment &)> &shows) {
  const auto enough = [&](Strings entries) {
    if (!harmless.empty()) entries.push_back(harmless);
    environment[culprit.name] = join(entries, ":");
    return shows(environment);
  };
  const Strings entries = split(culprit.value, ':');
  if (!enough(entries)) {
    culprit.part = Culprit::Part::lack;
    return;
  }
  culprit.entries = fewest_enough(entries, enough);
  culprit.part = culprit.entries.empty() ? Culprit::Part::length : Culprit::Part::entries;
}

}  // namespace

std::vector<Culprit> narrow_environment(const Environment &without, const Environment &with,
                                        const std::function<bool(const Environment &)> &shows) {
  std::set<std::string> differing;
  for (const auto &[name, value] : with) {
    if (!without.contains(name) || without.at(name) != value) differing.insert(name);
  }
  for (const auto &[name, value] : without) {
    if (!with.contains(name)) differing.insert(name);
  }
  const auto enough = [&](const Strings &tried) { return shows(with_variables(without, with, tried)); };
  // The usual suspect is tried first, since every harmless try costs a whole build.
  const bool tmpdir = differing.contains("TMPDIR") && enough({"TMPDIR"});
  const Strings names = tmpdir ? Strings{"TMPDIR"} : fewest_enough({differing.begin(), differing.end()}, enough);
  std::vector<Culprit> culprits;
  for (const std::string &name : names) {
    Culprit &culprit = culprits.emplace_back(Culprit{name, variable(with, name)});
    if (!with.contains(name)) {
      culprit.part = Culprit::Part::unset;
    } else if (name.ends_with("PATH") && !culprit.value.empty()) {
      narrow_list(culprit, with_variables(without, with, names), variable(without, name), shows);
    }
  }
  return culprits;
}

}  // namespace warpcheck
