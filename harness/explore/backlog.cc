#include "explore/backlog.h"

namespace warpcheck::explore {

void Backlog::add(const Specimen &specimen, const Alarm &alarm) {
  for (Suspect &suspect : suspects_) {
    if (!suspect.alarm.symptom.covers(alarm.symptom)) continue;
    ++suspect.sightings;
    return;
  }
  Suspect suspect{specimen, alarm, 1 + drop(alarm.symptom)};
  if (alarm.symptom.subject != Subject::program) suspect.specimen.only = alarm.probe;
  suspects_.push_back(std::move(suspect));
}

std::vector<Suspect> Backlog::take(size_t count) {
  std::vector<Suspect> taken;
  const auto rank = [&](const Suspect &suspect) {
    const auto alike = [&](const Suspect &other) { return other.alarm.symptom.is_like(suspect.alarm.symptom); };
    return std::pair(-std::ranges::count_if(taken, alike), suspect.sightings);
  };
  while (taken.size() < count && !suspects_.empty()) {
    const auto next = std::ranges::max_element(suspects_, {}, rank);
    taken.push_back(std::move(*next));
    suspects_.erase(next);
  }
  return taken;
}

size_t Backlog::drop(const Symptom &symptom) {
  size_t sightings = 0;
  std::erase_if(suspects_, [&](const Suspect &suspect) {
    const bool covered = symptom.covers(suspect.alarm.symptom);
    if (covered) sightings += suspect.sightings;
    return covered;
  });
  return sightings;
}

}  // namespace warpcheck::explore
