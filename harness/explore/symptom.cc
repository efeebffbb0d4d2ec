#include "explore/symptom.h"

#include <fmt/format.h>

#include "values/names.h"

namespace warpcheck::explore {
namespace {

// The probe behind a check. One of the debug info is behind the first check that it was derived from.
const Probe *probe_for(const Check &check, const WrittenCase &written, const Case &subject) {
  const auto probe_on = [&](const Check &one) {
    const auto found = written.probes.find(one.xml_line);
    return found == written.probes.end() ? nullptr : &found->second;
  };
  if (subject.trials.at(check.trial) != Trial::debug_info) return probe_on(check);
  const CheckKind kind = check.kind == CheckKind::code
                             ? CheckKind::backtrace
                             : (check.kind == CheckKind::described ? CheckKind::value : CheckKind::type);
  for (const Check &one : subject.checks) {
    if (one.kind == kind && one.frame == 0 && one.place.label == check.place.label &&
        one.expression == check.expression)
      return probe_on(one);
  }
  return nullptr;
}

// Optimised code may lose a frame, but must not gain one.
bool shows_foreign_frame(const Check &check, const std::string &observed) {
  auto next = check.frames.begin();
  for (const std::string &frame : split(replace_all(observed, " < ", "\n"), '\n')) {
    const std::string function = frame.substr(0, frame.find(" at "));
    next = std::find_if(next, check.frames.end(), [&](auto &one) { return same_function(one.function, function); });
    if (next == check.frames.end()) return true;
    ++next;
  }
  return false;
}

// GDB words it as an error where what is optimized out is a reference.
Outcome plain_outcome(const Attempt &seen) {
  const bool lost = seen.outcome == Outcome::unreadable && contains(seen.observed, "optimized out");
  return lost ? Outcome::unavailable : seen.outcome;
}

std::optional<Subject> subject_of(const Check &check, const Probe &probe, const Attempt &seen, bool lines_only) {
  const bool wrong = seen.outcome == Outcome::wrong;
  switch (probe.kind) {
    case CheckKind::output: return Subject::output;
    case CheckKind::never: return wrong ? std::optional(Subject::line) : std::nullopt;
    case CheckKind::backtrace:
      if (lines_only && !(wrong && shows_foreign_frame(check, seen.observed))) return std::nullopt;
      return check.kind == CheckKind::code || seen.outcome == Outcome::not_reached ? Subject::line : Subject::frames;
    default: break;
  }
  if (seen.outcome == Outcome::not_reached || contains(seen.observed, "contains no code")) return std::nullopt;
  // The manual allows this outside a live range. Of an aggregate, only two leaves are kept live.
  if (plain_outcome(seen) == Outcome::unavailable && (probe.traits.contains("dead") || contains(seen.observed, "{")))
    return std::nullopt;
  return probe.kind == CheckKind::type && wrong ? Subject::type : Subject::value;
}

auto kin_of(const Symptom &symptom) {
  const auto first_of = [&](const Strings &traits) {
    const auto found = std::ranges::find_if(traits, [&](const auto &one) { return symptom.traits.contains(one); });
    return found == traits.end() || symptom.subject != Subject::value ? "" : *found;
  };
  // A wrong pointer leads to what cannot be read.
  const Outcome outcome = symptom.outcome == Outcome::unreadable ? Outcome::wrong : symptom.outcome;
  return std::tuple(symptom.subject, outcome, first_of({"caller", "dead-store", "dead"}),
                    first_of({"capture", "in-memory"}));
}

}  // namespace

bool Symptom::is_akin(const Symptom &other) const { return kin_of(*this) == kin_of(other); }

std::string Symptom::text() const {
  return fmt::format("{} {} [{}]", subject_names.at(static_cast<size_t>(subject)), name_of(outcome), traits_text());
}

std::vector<Alarm> find_alarms(const Specimen &specimen, const WrittenCase &written, const Case &subject,
                               const std::vector<Result> &results) {
  std::map<std::string, const Result *> failures;
  for (const Result &result : results) {
    if (result.failed()) failures[result.check] = &result;
  }
  std::vector<Alarm> alarms;
  std::vector<Place> bad_backtraces;
  for (const Check &check : subject.checks) {
    const auto failure = failures.find(check.id);
    if (failure == failures.end()) continue;
    const Result &result = *failure->second;
    const Outcome outcome = plain_outcome(result.last);
    if (outcome == Outcome::build_error || outcome == Outcome::crash || outcome == Outcome::timeout) {
      // These spoil every check that was still to come, so none is to blame. The output's traits are the build's.
      const Probe &last = written.probes.rbegin()->second;
      return {{{Subject::program, outcome, last.kind == CheckKind::output ? last.traits : Traits()}, {}, result}};
    }
    if (check.kind == CheckKind::backtrace) bad_backtraces.push_back(check.place);
    const Probe *probe = probe_for(check, written, subject);
    if (probe == nullptr || (check.frame > 0 && has(bad_backtraces, check.place))) continue;
    const std::optional<Subject> failed = subject_of(check, *probe, result.last, specimen.lines_only);
    if (!failed) continue;
    Traits &traits = alarms.emplace_back(Alarm{{*failed, outcome, probe->traits}, *probe, result}).symptom.traits;
    // A variable has one of these two however far it is shrunk, so they would split every fault of types in two.
    if (failed == Subject::type)
      std::erase_if(traits, [](auto &one) { return one == "in-memory" || one == "in-register"; });
  }
  return alarms;
}

}  // namespace warpcheck::explore
