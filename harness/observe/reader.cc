#include "observe/reader.h"

#include <fmt/format.h>

#include "cases/expression.h"
#include "cases/read_checks.h"

namespace warpcheck {
namespace {

Observation refusal(const std::string &error) { return Observation::of({false, error}); }

Observation read_value(Session &session, const Check &check) {
  std::string expression = check.expression;
  if (check.device_memory && check.place.side == Side::host) {
    const Answer element = session.type_of(fmt::format("*({})", expression));
    if (!element.ok) return Observation::of(element);
    expression = fmt::format("(@global {} *)({})", element.text, expression);
  }
  if (check.kind == CheckKind::pointee) {
    expression = check.count > 0 ? fmt::format("*({})@{}", expression, check.count) : fmt::format("*({})", expression);
  }
  return value_observation(session, check, expression, session.print(expression));
}

// From the console's list: that of GDB/MI leaves out a local whose value the compiler knows.
Observation read_names(Session &session, bool arguments) {
  const Answer answer = session.console(arguments ? "info args" : "info locals");
  if (!answer.ok || answer.text.starts_with("No symbol table")) return refusal(answer.text);
  Strings names;
  for (const std::string &line : split(answer.text, '\n')) {
    const std::string name = line.substr(0, line.find(" = "));
    if (is_identifier(name) && !name.starts_with("__")) names.push_back(name);
  }
  return Observation::of({true, join(names, " ")});
}

Observation read_backtrace(Session &session, const Case &subject, const Check &check, int base_frame) {
  std::string error;
  std::optional<std::vector<Frame>> frames = session.backtrace(error);
  if (!frames) return refusal(error);
  // What called main, or started a host thread, is not the program's.
  while (check.place.side == Side::host && frames->size() > 1 && !is_in_case(frames->back(), subject))
    frames->pop_back();
  Observation observation{Observation::Kind::seen};
  for (size_t level = base_frame; level < frames->size(); ++level) observation.sightings.push_back({(*frames)[level]});
  return observation;
}

Observation read_check(Session &session, const Case &subject, const Check &check, int base_frame) {
  std::string error;
  switch (check.kind) {
    case CheckKind::value:
    case CheckKind::pointee: return read_value(session, check);
    case CheckKind::type: return Observation::of(session.type_of(check.expression));
    case CheckKind::printed: return Observation::of(session.print(check.expression, false));
    case CheckKind::locals:
    case CheckKind::arguments: return read_names(session, check.kind == CheckKind::arguments);
    case CheckKind::backtrace: return read_backtrace(session, subject, check, base_frame);
    case CheckKind::kernel:
      if (const auto launch = session.launch(error)) {
        return Observation::of(
            {true, launch_text(launch->kernel.substr(0, launch->kernel.find("(,")), launch->grid, launch->block)});
      }
      break;
    case CheckKind::threads:
      if (const auto count = session.live_threads(error)) return Observation::of({true, std::to_string(*count)});
      break;
    case CheckKind::lanes:
      if (const auto lanes = session.active_lanes(error)) return Observation::of({true, lanes_text(*lanes)});
      break;
    default: throw std::logic_error("not a check that reads");
  }
  return refusal(error);
}

}  // namespace

Observation value_observation(Session &session, const Check &check, const std::string &expression,
                              const Answer &answer) {
  Observation observation = Observation::of(answer);
  const std::optional<Value> value = answer.ok ? parse_value(answer.text) : std::nullopt;
  if (!value) return observation;
  const auto ask = [&](const std::string &path) {
    const auto [entry, added] = observation.shapes.try_emplace(path);
    if (added) {
      const std::string part = fmt::format("({}){}", expression, path);
      const Answer type = session.type_of(part, true);
      if (type.ok) entry->second.type = type.text;
      if (type.text.ends_with(']') || type.text.ends_with("])")) {
        entry->second.size = to_number<size_t>(session.print(fmt::format("sizeof({})", part)).text).value_or(0);
      }
    }
    return entry->second;
  };
  compare_values(parse_value(check.expected).value(), *value, ask, check.within);
  return observation;
}

// A name is surely the case's own if it is in the frame, a member of `this`, or one of its globals: no other case in
// the session has those. Any other name that can be read might be another case's.
bool names_are_own(Session &session, const Case &subject, const Check &check) {
  const Strings in_frame = session.variable_names();
  return std::ranges::all_of(root_names(check.expression), [&](const std::string &name) {
    // The console's list comes last, since it reads every local's value.
    return has(in_frame, name) || subject.facts.globals.contains(name) || is_built_in(name) ||
           session.type_of("this->" + name).ok || !session.type_of(name).ok ||
           has(words(read_names(session, false).text), name);
  });
}

void read_checks(Session &session, const Case &subject, const std::vector<const Check *> &checks, Observed &observed,
                 bool shared, int base_frame) {
  int selected = 0;

  for (const Check *check : checks) {
    if (observed.checks.contains(check)) continue;
    const int level = base_frame + check->frame;
    if (level != selected && !session.select_frame(level)) {
      observed.checks[check] = refusal(fmt::format("there is no frame {}", check->frame));
      continue;
    }
    selected = level;
    observed.checks[check] = read_check(session, subject, *check, base_frame);
    if (shared && !names_are_own(session, subject, *check)) observed.needs_own_process = true;
  }
  if (selected != 0) session.select_frame(0);
}

}  // namespace warpcheck
