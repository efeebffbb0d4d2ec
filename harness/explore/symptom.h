#pragma once

#include "explore/specimen.h"
#include "results/results.h"

namespace warpcheck::explore {

// What failed. A check of the debug info counts as the check that it stands for.
enum class Subject { value, type, line, frames, output, program };
constexpr std::array<std::string_view, 6> subject_names = {"value", "type", "line", "frames", "output", "program"};

struct Symptom {
  Subject subject = Subject::value;
  Outcome outcome = Outcome::wrong;
  Traits traits;

  bool is_like(const Symptom &other) const { return subject == other.subject && outcome == other.outcome; }
  // Whether `other` is this, perhaps with more traits.
  bool covers(const Symptom &other) const { return is_like(other) && std::ranges::includes(other.traits, traits); }
  // A coarser likeness, by what tells most faults apart. Unshrunk failures of one cause share it, though each has
  // traits of its own.
  bool is_akin(const Symptom &other) const;
  std::string traits_text() const { return join({traits.begin(), traits.end()}, " "); }
  // "value wrong [in-memory rdc struct]".
  std::string text() const;
};

struct Alarm {
  Symptom symptom;
  Probe probe;
  Result result;
};

// The failures among one case's results, without those that follow from another or that are documented limits.
std::vector<Alarm> find_alarms(const Specimen &specimen, const WrittenCase &written, const Case &subject,
                               const std::vector<Result> &results);

}  // namespace warpcheck::explore
