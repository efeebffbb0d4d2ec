#include "judge/verdict.h"

#include <fmt/format.h>

#include "cases/read_checks.h"
#include "judge/places.h"
#include "values/names.h"

namespace warpcheck {
namespace {

// What the check is about, to start a message with.
std::string topic(const Check &check) {
  switch (check.kind) {
    case CheckKind::value: return check.expression;
    case CheckKind::pointee: return check.count > 0 ? check.expression : fmt::format("(*{})", check.expression);
    case CheckKind::type:
    case CheckKind::described_type: return "the type of " + check.expression;
    case CheckKind::printed: return "the printed form of " + check.expression;
    case CheckKind::described: return check.expression + " in the debug info";
    case CheckKind::code: return "the code of @" + check.place.label;
    case CheckKind::returns: return "the value returned";
    case CheckKind::set: return fmt::format("the output after {} = {}", check.expression, check.assigned);
    case CheckKind::locals:
    case CheckKind::arguments:
    case CheckKind::threads:
    case CheckKind::lanes: return fmt::format("the list of {}", name_of(check.kind));
    default: return fmt::format("the {}", replace_all(std::string(name_of(check.kind)), "-", " "));
  }
}

Verdict same_or_wrong(bool same, const Check &check, const std::string &observed) {
  if (same) return {Outcome::pass, observed};
  return {Outcome::wrong, observed, fmt::format("{} is {}, expected {}", topic(check), observed, check.expected)};
}

Verdict judge_value(const Check &check, const Observation &observation) {
  const std::optional<Value> value = parse_value(observation.text);
  if (!value)
    return {Outcome::unreadable, observation.text,
            fmt::format("{} is shown as {}, which is no value", topic(check), observation.text)};
  const auto shape_of = [&](const std::string &path) {
    return observation.shapes.contains(path) ? observation.shapes.at(path) : Shape();
  };
  const Comparison found = compare_values(parse_value(check.expected).value(), *value, shape_of, check.within);
  if (found.outcome == Outcome::pass) return {Outcome::pass, observation.text};
  return {found.outcome, observation.text,
          fmt::format("{}{} is {}, expected {}{}", topic(check), found.path, found.observed, found.expected,
                      check.within ? fmt::format(" within {}", *check.within) : "")};
}

Verdict judge_output(const Check &check, const std::string &output) {
  // The line most like the expected one is the one to show.
  const auto likeness = [&](std::string_view line) {
    return std::ranges::mismatch(check.expected, line).in1 - check.expected.begin();
  };
  std::string_view nearest;
  // A line at a time, since a flood may have millions.
  for (size_t start = 0, end = 0; start <= output.size(); start = end + 1) {
    end = std::min(output.find('\n', start), output.size());
    const std::string_view line = trim(std::string_view(output).substr(start, end - start));
    if (line == check.expected) return {Outcome::pass, check.expected};
    if (start == 0 || likeness(line) > likeness(nearest)) nearest = line;
  }
  return same_or_wrong(false, check, nearest.empty() ? "nothing" : std::string(nearest));
}

bool same_names(const std::string &expected, const std::string &observed) {
  const Strings wanted = words(replace_all(expected, ",", " "));
  const Strings found = words(observed);
  return std::set(wanted.begin(), wanted.end()) == std::set(found.begin(), found.end());
}

bool same_launch(const std::string &expected, const std::string &observed) {
  const size_t wanted = expected.rfind("<<<");
  const size_t found = observed.rfind("<<<");
  return found != std::string::npos && expected.substr(wanted) == observed.substr(found) &&
         same_function(expected.substr(0, wanted), observed.substr(0, found));
}

std::string fault_kind_in(const std::string &account) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 10> kinds = {{
      {"Illegal Address", "illegal-address"},
      {"Out of range Address", "illegal-address"},
      {"MMU Fault", "illegal-address"},
      {"Misaligned Address", "misaligned-address"},
      {"Invalid Address Space", "invalid-address-space"},
      {"Illegal Instruction", "illegal-instruction"},
      {"Stack Overflow", "stack-overflow"},
      {"Warp Assert", "assert"},
      {"Assertion failed", "assert"},
      {"SIGTRAP", "trap"},
  }};
  for (const auto &[said, kind] : kinds) {
    if (contains(replace_all(account, "-", " "), said)) return std::string(kind);
  }
  return account;
}

Verdict judge_seen(const Case &subject, const Check &check, const Observation &observation) {
  const std::string &text = observation.text;
  switch (check.kind) {
    case CheckKind::value:
    case CheckKind::pointee:
    case CheckKind::returns: return judge_value(check, observation);
    case CheckKind::type:
    case CheckKind::described_type: return same_or_wrong(same_type(check.expected, text), check, text);
    case CheckKind::locals:
    case CheckKind::arguments:
      return same_or_wrong(same_names(check.expected, text), check, text.empty() ? "empty" : text);
    case CheckKind::kernel: return same_or_wrong(same_launch(check.expected, text), check, text);
    case CheckKind::threads: return same_or_wrong(to_number(check.expected) == to_number(text), check, text);
    case CheckKind::lanes: return same_or_wrong(parse_lanes(check.expected) == parse_lanes(text), check, text);
    case CheckKind::set:
    case CheckKind::output: return judge_output(check, text);
    case CheckKind::fault_kind:
      return same_or_wrong(fault_kind_in(text) == lower(check.expected), check, fault_kind_in(text));
    case CheckKind::backtrace: return judge_backtrace(subject, check, observation);
    case CheckKind::next:
    case CheckKind::step:
    case CheckKind::finish:
    case CheckKind::watch: return judge_move(subject, check, observation);
    case CheckKind::never: return {Outcome::pass, trail_text(observation)};
    case CheckKind::fault_line: return judge_fault_line(subject, check, observation);
    case CheckKind::breakpoint:
      if (!check.breakpoint.refused) return judge_hits(subject, check, observation);
      break;
    case CheckKind::printed:
    case CheckKind::fault_thread:
    case CheckKind::builds:
    case CheckKind::code:
    case CheckKind::described: break;
  }
  return same_or_wrong(text == check.expected, check, text);
}

Outcome outcome_of_refusal(std::string_view error) {
  const auto says = [&](std::initializer_list<std::string_view> phrases) {
    return std::ranges::any_of(phrases, [&](std::string_view phrase) { return contains(error, phrase); });
  };
  if (says({"No symbol ", "There is no member", "has no component named", "contains no code"})) return Outcome::missing;
  return says({"optimized out", "value is not available"}) ? Outcome::unavailable : Outcome::unreadable;
}

}  // namespace

Verdict judge(const Case &subject, const Check &check, const Observation &observation) {
  // A forbidden line counts even if the steps did not all go to plan.
  if (check.kind == CheckKind::never) {
    if (const auto verdict = find_forbidden(subject, check, observation)) return *verdict;
  }
  const auto failure = [&](Outcome outcome, std::string_view what) {
    return Verdict{outcome, observation.text,
                   fmt::format("{} {}, expected {}: {}", topic(check), what, check.expected, observation.text)};
  };
  switch (observation.kind) {
    case Observation::Kind::seen: return judge_seen(subject, check, observation);
    case Observation::Kind::refused: return failure(outcome_of_refusal(observation.text), "gives an error");
    case Observation::Kind::crashed: return failure(Outcome::crash, "was lost in a crash");
    case Observation::Kind::timed_out: return failure(Outcome::timeout, "timed out");
    case Observation::Kind::skipped: return {Outcome::skipped, "", observation.text};
    case Observation::Kind::not_reached: break;
  }
  return failure(Outcome::not_reached, "was not reached");
}

Verdict judge_build(const Check &check, const Program &program) {
  if (program.outcome == Outcome::skipped) return {Outcome::skipped, "", program.log};
  if (program.built()) {
    if (!check.must_fail) return {Outcome::pass, "yes"};
    return {Outcome::wrong, "it builds", fmt::format("it builds, expected a failure that says \"{}\"", check.expected)};
  }
  if (check.must_fail && program.outcome == Outcome::build_error) {
    if (contains(program.log, check.expected)) return {Outcome::pass, program.log};
    return {Outcome::wrong, program.log,
            fmt::format("the build fails without saying \"{}\":\n{}", check.expected, program.log)};
  }
  return {program.outcome, program.log, "the build fails:\n" + program.log};
}

}  // namespace warpcheck
