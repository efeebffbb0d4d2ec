#include "judge/gate.h"

#include "base/error.h"

namespace warpcheck {
namespace {

bool was_tried(const Result *result) {
  return result != nullptr && (result->last.outcome != Outcome::skipped || result->status == Status::flaky);
}

// A control is right to fail, and wrong to pass.
bool held_as_control(const Result &result) { return result.status == Status::ok && result.failed(); }
bool passed_firmly(const Result &result) { return result.last.outcome == Outcome::pass && !result.red(); }

bool ever_gave(const Result &result, Outcome outcome) {
  return result.last.outcome == outcome || std::ranges::count(result.earlier, outcome, &Attempt::outcome) > 0;
}

bool got_worse(const Result &before, const Result &after) {
  const auto newly = [&](Outcome outcome) { return ever_gave(after, outcome) && !ever_gave(before, outcome); };
  if (newly(Outcome::crash) || newly(Outcome::timeout)) return true;
  if (held_as_control(after)) return false;
  // The same failure is no new fault just because someone has written it down since.
  const bool new_fault = after.status == Status::known && after.fault != before.fault &&
                         (before.status == Status::known || newly(after.last.outcome));
  return new_fault || newly(Outcome::wrong);
}

bool is_regression(const Result &before, const Result *after) {
  const bool passed_at_times = before.status == Status::flaky && ever_gave(before, Outcome::pass);
  if (!was_tried(after)) return passed_firmly(before) || held_as_control(before) || passed_at_times;
  if (passed_firmly(before)) return !passed_firmly(*after);
  if (held_as_control(before) && !held_as_control(*after) && !passed_firmly(*after)) return true;
  if (passed_at_times && !ever_gave(*after, Outcome::pass) && !held_as_control(*after)) return true;
  return got_worse(before, *after);
}

// Only an intermittent fault is named by a result that is `ok`.
bool differ_by_chance(const Result &before, const Result &after) {
  return !before.fault.empty() && before.fault == after.fault &&
         std::minmax({before.status, after.status}) == std::pair{Status::ok, Status::known};
}

auto gate_key(const Result *result) { return std::tie(result->case_name, result->flags, result->check); }

// A run with a GPU reads the values themselves, and so leaves these out.
bool is_debug_info(const Result &result) {
  return result.check.starts_with("code:") || result.check.starts_with("described");
}

std::vector<const Result *> checks_of(const GateSide &side) {
  require_whole(side.results(), side.source->name);
  std::vector<const Result *> checks;
  for (const Result &result : side.results().results) {
    if (result.toolchain == side.toolchain->name) checks.push_back(&result);
  }
  if (!std::ranges::is_sorted(checks, {}, gate_key)) std::ranges::sort(checks, {}, gate_key);
  if (const auto twice = std::ranges::adjacent_find(checks, {}, gate_key); twice != checks.end()) {
    fail("{} holds {} of {} twice under {}", side.source->name, (*twice)->check, (*twice)->case_name, (*twice)->flags);
  }
  return checks;
}

class Comparer {
 public:
  explicit Comparer(Gate &gate) : gate_(gate) {}

  void add(const Result *before, const Result *after) {
    count(before, after);
    if (after == nullptr && is_debug_info(*before) && gate_.before.results().mode == "no-gpu" &&
        gate_.after.results().mode == "gpu")
      return;
    std::optional<Change> change = change_between(before, after);
    if (!change) {
      if (was_tried(after) && after->failed() && !held_as_control(*after)) ++gate_.still_failing;
      return;
    }
    if (change->regression) change->waiver = waiver_for(*change);
    gate_.changes.push_back(*change);
  }

  Decision decision() const {
    if (!any_in_common_) return Decision::nothing_in_common;
    if (std::ranges::any_of(gate_.changes, &Change::blocks)) return Decision::blocked;
    if (gate_.device_values == 0 && !gate_.rules->no_gpu) return Decision::no_device_value;
    return gate_.compared == 0 ? Decision::nothing_in_common : Decision::go_ahead;
  }

 private:
  void count(const Result *before, const Result *after) {
    if (before == nullptr || after == nullptr) {
      ++(after == nullptr ? gate_.only_before : gate_.only_after);
      return;
    }
    any_in_common_ = true;
    if (!was_tried(before) || !was_tried(after)) {
      ++gate_.skipped[(was_tried(after) ? before : after)->message];
      return;
    }
    ++gate_.compared;
    if (std::exchange(compared_case_, after->case_name) != after->case_name) ++gate_.compared_cases;
    const bool shown = passed_firmly(*after) || (after->last.outcome == Outcome::wrong && !held_as_control(*after));
    if (after->is_device_value() && shown) ++gate_.device_values;
  }

  const Waiver *waiver_for(const Change &change) {
    const Result &result = change.latest();
    if (std::exchange(waived_case_, result.case_name) != result.case_name) {
      waivers_.clear();
      for (const Waiver &waiver : gate_.rules->waivers) {
        const bool here = waiver.toolchain.empty() || lower(waiver.toolchain) == lower(gate_.after.toolchain->name);
        if (here && !gate_.rules->expired(waiver) && picks_case(waiver.cases, result.case_name))
          waivers_.push_back(&waiver);
      }
    }
    const auto found = std::ranges::find_if(waivers_, [&](const Waiver *waiver) {
      return (waiver->check.empty() || waiver->check == result.check) &&
             (waiver->flag_sets.empty() || has(waiver->flag_sets, result.flags)) &&
             (!waiver->outcome || (change.after != nullptr && fails_only_as(*change.after, *waiver->outcome)));
    });
    return found == waivers_.end() ? nullptr : *found;
  }

  static bool fails_only_as(const Result &result, Outcome outcome) {
    const auto fits = [&](const Attempt &attempt) {
      return attempt.outcome == outcome || attempt.outcome == Outcome::pass;
    };
    return ever_gave(result, outcome) && fits(result.last) && std::ranges::all_of(result.earlier, fits);
  }

  Gate &gate_;
  bool any_in_common_ = false;
  std::string_view compared_case_;
  std::string_view waived_case_;
  std::vector<const Waiver *> waivers_;  // those in force for `waived_case_`
};

}  // namespace

std::optional<Change> change_between(const Result *before, const Result *after) {
  if (!was_tried(before) && !was_tried(after)) return std::nullopt;
  if (before != nullptr && after != nullptr && differ_by_chance(*before, *after)) return std::nullopt;
  const bool regression = was_tried(before) && is_regression(*before, after);
  const auto as = [&](ChangeKind kind) { return Change{kind, regression, before, after}; };
  if (after == nullptr) return as(ChangeKind::vanished);
  if (!was_tried(after)) return as(regression ? ChangeKind::regressed : ChangeKind::vanished);
  if (after->status == Status::flaky) return as(ChangeKind::flaky);
  if (!was_tried(before)) return as(ChangeKind::added);
  if (regression) return as(ChangeKind::regressed);
  const auto right = [](const Result &result) { return passed_firmly(result) || held_as_control(result); };
  if (right(*after) && !right(*before)) return as(ChangeKind::fixed);
  return std::nullopt;
}

Gate compare_sides(const GateSide &before, const GateSide &after, const GateRules &rules) {
  Gate gate{before, after, &rules};
  const std::vector<const Result *> old_checks = checks_of(before);
  const std::vector<const Result *> new_checks = checks_of(after);
  Comparer comparer(gate);
  auto next = new_checks.begin();
  for (const Result *old_check : old_checks) {
    while (next != new_checks.end() && gate_key(*next) < gate_key(old_check)) comparer.add(nullptr, *next++);
    const bool matched = next != new_checks.end() && gate_key(*next) == gate_key(old_check);
    comparer.add(old_check, matched ? *next++ : nullptr);
  }
  while (next != new_checks.end()) comparer.add(nullptr, *next++);
  gate.decision = comparer.decision();
  return gate;
}

}  // namespace warpcheck
