#include "report/gate_outline.h"

#include <fmt/format.h>

#include <functional>

#include "report/gate_facts.h"
#include "report/wording.h"

namespace warpcheck {
namespace {

using CaseChanges = std::vector<const Change *>;

std::string standing_text(const Result *result) {
  if (result == nullptr) return "absent";
  if (result->status == Status::flaky) return "flaky";
  return std::string(name_of(result->last.outcome));
}

std::string change_detail(const Change &change) {
  const Result *after = change.after;
  if (after == nullptr || (after->last.outcome == Outcome::pass && !after->red())) return "";
  const std::string known = after->status == Status::known ? fmt::format(" (known fault {})", after->fault) : "";
  return fmt::format(": {}{}", printable(result_text(*after), 400), known);
}

// A line for each check with all its flag sets, and one for all the checks that a failed build took with it.
std::vector<GateOutline::Line> check_lines(const CaseChanges &changes, size_t limit) {
  struct Row {
    const Change *first;
    std::string label;
    Strings flags;
    std::set<std::string_view> checks;
  };
  std::vector<Row> rows;
  std::map<std::pair<std::string, std::string_view>, size_t> places;
  for (const Change *change : changes) {
    const Result &result = change->latest();
    const std::string label = standing_text(change->before) + " -> " + standing_text(change->after);
    const std::string_view check = result.last.outcome == Outcome::build_error ? std::string_view() : result.check;
    const auto [place, added] = places.try_emplace({label, check}, rows.size());
    Row &row = added ? rows.emplace_back(Row{change, label}) : rows[place->second];
    if (!has(row.flags, result.flags)) row.flags.push_back(result.flags);
    row.checks.insert(result.check);
  }
  // In a case that is cut short, a failure says more than a pass.
  std::stable_partition(rows.begin(), rows.end(), [](const Row &row) { return row.first->latest().failed(); });
  std::vector<GateOutline::Line> lines;
  for (const Row &row : rows) {
    if (lines.size() == limit) {
      lines.push_back({fmt::format("and {} more", rows.size() - limit), ""});
      break;
    }
    const std::string what = row.checks.size() > 1 ? count_of(row.checks.size(), "check") : row.first->latest().check;
    lines.push_back(
        outline_line(row.label, fmt::format("{} [{}]{}", what, join(row.flags, ", "), change_detail(*row.first))));
  }
  return lines;
}

bool case_was_edited(const Gate &gate, const std::string &name) {
  const auto &before = gate.before.results().cases;
  const auto &after = gate.after.results().cases;
  return before.contains(name) && after.contains(name) && before.at(name).fingerprint != after.at(name).fingerprint;
}

GateOutline::Entry entry_for(const Gate &gate, const CaseChanges &changes, size_t limit) {
  const Change &first = *changes.front();
  const std::string &name = first.latest().case_name;
  GateOutline::Entry entry{
      outline_line("", name).text,
      count_of(changes.size(), "check") + (case_was_edited(gate, name) ? "; the case was edited" : ""),
      check_lines(changes, limit)};
  std::set<const Waiver *> named = {nullptr};
  for (const Change *change : changes) {
    if (named.insert(change->waiver).second)
      entry.lines.push_back(outline_line("waived until " + change->waiver->expires, change->waiver->reason));
  }
  // Spaces count in a command, so they stay as they are.
  if (first.blocks() && first.after != nullptr)
    entry.lines.push_back({"again", replace_all(printable(gate.after.results().command_for(*first.after)), "\n", " ")});
  return entry;
}

template <typename Belongs>
std::vector<CaseChanges> changes_by_case(const Gate &gate, Belongs belongs) {
  std::vector<CaseChanges> cases;
  for (const Change &change : gate.changes) {
    if (!belongs(change)) continue;
    if (cases.empty() || cases.back().front()->latest().case_name != change.latest().case_name) cases.emplace_back();
    cases.back().push_back(&change);
  }
  return cases;
}

std::string extent_text(const std::vector<CaseChanges> &cases) {
  size_t checks = 0;
  for (const CaseChanges &changes : cases) checks += changes.size();
  return fmt::format("{} in {}", count_of(checks, "check"), count_of(cases.size(), "case"));
}

bool is_new_failure(const Change &change) { return change.kind == ChangeKind::added && change.after->to_retry(); }

std::string gate_verdict_text(const Gate &gate) {
  switch (gate.decision) {
    case Decision::blocked:
      return fmt::format("Blocked: {} got worse.", extent_text(changes_by_case(gate, std::mem_fn(&Change::blocks))));
    case Decision::nothing_in_common: return "No verdict: the two sides tried nothing in common.";
    case Decision::no_device_value:
      return "No verdict: no device value was observed. Give --no-gpu to decide on the other checks alone.";
    case Decision::go_ahead: break;
  }
  const size_t waived = std::ranges::count_if(gate.changes, &Change::regression);
  const size_t failing = std::ranges::count_if(gate.changes, is_new_failure);
  std::string text = waived == 0 ? "Go ahead: nothing got worse."
                                 : fmt::format("Go ahead, with {} waived.", count_of(waived, "regression"));
  if (failing > 0) text += fmt::format(" Failing, with nothing to compare with: {}.", count_of(failing, "new check"));
  if (gate.device_values == 0) text += " No device value was observed, so this says nothing of device debugging.";
  return text;
}

}  // namespace

GateOutline outline_of(const Gate &gate, const OutlineLimits &limits) {
  GateOutline outline{gate_verdict_text(gate), facts_of(gate)};
  const auto add = [&](std::string_view title, const std::function<bool(const Change &)> &belongs) {
    const std::vector<CaseChanges> cases = changes_by_case(gate, belongs);
    if (cases.empty()) return;
    GateOutline::Section &section = outline.sections.emplace_back();
    section.heading = fmt::format("{}: {}", title, extent_text(cases));
    section.blocks = cases.front().front()->blocks();
    section.left_out = cases.size() - std::min(cases.size(), limits.cases);
    for (size_t i = 0; i + section.left_out < cases.size(); ++i)
      section.entries.push_back(entry_for(gate, cases[i], limits.checks));
  };
  const auto blocking = [](ChangeKind kind) {
    return [kind](const Change &c) { return c.kind == kind && c.blocks(); };
  };
  const auto harmless = [](ChangeKind kind) {
    return [kind](const Change &c) { return c.kind == kind && !c.regression; };
  };
  add("Regressed", blocking(ChangeKind::regressed));
  add("Flaky", blocking(ChangeKind::flaky));
  add("Vanished", blocking(ChangeKind::vanished));
  add("Waived", [](const Change &change) { return change.waiver != nullptr; });
  add("Fixed", harmless(ChangeKind::fixed));
  add("New and failing", is_new_failure);
  add("New", [](const Change &change) { return change.kind == ChangeKind::added && !is_new_failure(change); });
  add("Flaky, but no worse", harmless(ChangeKind::flaky));
  add("Vanished, having failed", harmless(ChangeKind::vanished));
  return outline;
}

}  // namespace warpcheck
