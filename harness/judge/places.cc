#include "judge/places.h"

#include <fmt/format.h>

#include "values/names.h"

namespace warpcheck {
namespace {

std::string labels_text(const Case &subject, const Strings &labels) {
  Strings parts;
  for (const std::string &label : labels)
    parts.push_back(fmt::format("@{} (line {})", label, subject.labels.at(label).line));
  return join(parts, " or ");
}

std::string thread_text(const Frame &frame) { return frame.focus ? focus_text(*frame.focus) : "the host"; }

}  // namespace

std::string trail_text(const Observation &observation) {
  Strings parts;
  for (const Sighting &sighting : observation.sightings) parts.push_back(frame_text(sighting.frame));
  return join(parts, ", ");
}

Verdict judge_backtrace(const Case &subject, const Check &check, const Observation &observation) {
  Strings parts;
  for (const Sighting &seen : observation.sightings)
    parts.push_back(seen.frame.function + " at " + frame_text(seen.frame));
  const std::string observed = join(parts, " < ");
  const bool same =
      std::ranges::equal(check.frames, observation.sightings, [&](const ExpectedFrame &wanted, const Sighting &seen) {
        return same_function(wanted.function, seen.frame.function) &&
               (wanted.label.empty() || is_at_any(seen.frame, subject, {wanted.label}));
      });
  if (same) return {Outcome::pass, observed};
  return {Outcome::wrong, observed, fmt::format("the backtrace is {}, expected {}", observed, check.expected)};
}

Verdict judge_move(const Case &subject, const Check &check, const Observation &observation) {
  const Sighting &landing = observation.sightings.at(observation.sightings.size() - 1);
  std::string observed = frame_text(landing.frame);
  const bool same_thread = check.place.side == Side::host || landing.frame.focus == check.place.focus;
  if (!same_thread) observed += " on " + thread_text(landing.frame);
  if (!landing.source_exists && !landing.frame.file.empty()) observed += ", a file that does not exist";
  if (same_thread && landing.source_exists && is_at_any(landing.frame, subject, check.labels))
    return {Outcome::pass, observed};
  return {
      Outcome::wrong, observed,
      fmt::format("{} lands at {}, expected {}", name_of(check.kind), observed, labels_text(subject, check.labels))};
}

std::optional<Verdict> find_forbidden(const Case &subject, const Check &check, const Observation &observation) {
  for (const Sighting &sighting : observation.sightings) {
    if (!is_at_any(sighting.frame, subject, check.labels)) continue;
    return Verdict{Outcome::wrong, trail_text(observation),
                   fmt::format("a step lands at {}, expected {}", frame_text(sighting.frame), check.expected)};
  }
  return std::nullopt;
}

Verdict judge_hits(const Case &subject, const Check &check, const Observation &observation) {
  const BreakpointSpec &spec = check.breakpoint;
  for (const Sighting &sighting : observation.sightings) {
    const Frame &frame = sighting.frame;
    const bool right_code = spec.by == BreakpointSpec::By::line ? is_at_any(frame, subject, {check.place.label})
                                                                : same_function(spec.function, frame.function);
    const bool right_side = frame.focus.has_value() == (check.place.side == Side::device);
    if (right_code && right_side && (!spec.names_focus || frame.focus == check.place.focus)) continue;
    const std::string observed = fmt::format("{} at {} on {}", frame.function, frame_text(frame), thread_text(frame));
    return {Outcome::wrong, observed, fmt::format("the breakpoint stops in {}, where it should not", observed)};
  }
  const size_t hits = observation.sightings.size();
  if (to_number<size_t>(check.expected) == hits) return {Outcome::pass, std::to_string(hits)};
  return {hits == 0 ? Outcome::not_reached : Outcome::wrong, std::to_string(hits),
          fmt::format("the breakpoint stops {}, expected {}", count_of(hits, "time"), check.expected)};
}

Verdict judge_fault_line(const Case &subject, const Check &check, const Observation &observation) {
  const Frame &frame = observation.sightings.at(0).frame;
  if (is_at_any(frame, subject, {check.place.label})) return {Outcome::pass, frame_text(frame)};
  return {
      Outcome::wrong, frame_text(frame),
      fmt::format("the fault is put at {}, expected {}", frame_text(frame), labels_text(subject, {check.place.label}))};
}

}  // namespace warpcheck
