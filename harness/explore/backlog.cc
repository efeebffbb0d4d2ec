#include "explore/backlog.h"

namespace warpcheck::explore {
namespace {

bool are_akin(const Suspect &a, const Suspect &b) { return a.alarm.symptom.is_akin(b.alarm.symptom); }

}  // namespace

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
  const auto kin_sightings = [&](const Suspect &suspect) {
    size_t sightings = 0;
    for (const Suspect &other : suspects_) sightings += are_akin(suspect, other) ? other.sightings : 0;
    return sightings;
  };
  std::vector<Suspect> taken;
  const auto is_open = [&](const Suspect &suspect) {
    return std::ranges::none_of(taken, [&](const Suspect &other) { return are_akin(suspect, other); });
  };
  const auto rank = [&](const Suspect &suspect) {
    return std::tuple(is_open(suspect), kin_sightings(suspect), -std::ssize(suspect.alarm.symptom.traits));
  };
  while (taken.size() < count && std::ranges::any_of(suspects_, is_open)) {
    const auto next = std::ranges::max_element(suspects_, {}, rank);
    taken.push_back(std::move(*next));
    suspects_.erase(next);
  }
  return taken;
}

std::vector<Suspect> Backlog::take_rest() {
  std::vector<Suspect> taken = take(SIZE_MAX);
  for (const Suspect &left : std::exchange(suspects_, {}))
    std::ranges::find_if(taken, [&](const Suspect &one) { return are_akin(one, left); })->sightings += left.sightings;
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
