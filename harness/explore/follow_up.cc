#include "explore/follow_up.h"

#include <fmt/format.h>

#include <future>

#include "explore/shrinker.h"
#include "triage/failure.h"

namespace warpcheck::explore {

// A smaller program must not slip into a fault that is known already.
const Alarm *FollowUp::same_alarm(const Suspect &suspect, const Examination &examination) const {
  for (const Alarm &alarm : examination.alarms) {
    if (alarm.symptom.is_like(suspect.alarm.symptom) && same_fault(alarm.result.last, suspect.alarm.result.last) &&
        cause_of(alarm, causes) == nullptr)
      return &alarm;
  }
  return nullptr;
}

// For each, why it is no finding; empty where it is one. Its alarm is then the one that was seen alone.
Strings FollowUp::confirm(std::vector<Suspect> &suspects) const {
  std::vector<Specimen> specimens;
  specimens.reserve(suspects.size());
  for (const Suspect &suspect : suspects) specimens.push_back(suspect.specimen);
  auto witness = std::async(std::launch::async, [this, specimens] { return lab.doubts_about(specimens); });
  for (const Suspect &suspect : suspects) {
    if (suspect.specimen.lines_only) specimens.emplace_back(suspect.specimen).flags = &lab.debug_flags();
  }
  const std::vector<Examination> examinations = lab.examine(*lab.prepare(specimens, true), costs);
  Strings doubts = witness.get();
  size_t control = suspects.size();
  for (size_t i = 0; i < suspects.size(); ++i) {
    if (suspects[i].specimen.lines_only && same_alarm(suspects[i], examinations[control++]) != nullptr)
      doubts[i] = "the debug build does the same";
    if (const Alarm *alarm = same_alarm(suspects[i], examinations[i])) {
      suspects[i].alarm = *alarm;
    } else if (doubts[i].empty()) {
      doubts[i] = "it does not fail alone";
    }
  }
  return doubts;
}

// Returns, for each, whether no edit is left to try.
std::vector<bool> FollowUp::shrink(std::vector<Suspect> &suspects) const {
  constexpr int most_steps = 30;
  std::vector<bool> finished(suspects.size());
  std::map<size_t, Shrinker> shrinkers;
  for (size_t i = 0; i < suspects.size(); ++i) {
    // Each candidate that hung would cost the whole timeout.
    if (suspects[i].alarm.symptom.outcome != Outcome::timeout)
      shrinkers.try_emplace(i, suspects[i].specimen, lab.debug_flags());
  }
  for (int step = 0; step < most_steps && !shrinkers.empty() && may_go_on(); ++step) {
    const size_t width = std::clamp<size_t>(candidates_at_once / shrinkers.size(), 5, 16);
    std::vector<Specimen> candidates;
    std::map<size_t, std::pair<size_t, size_t>> spans;
    for (auto &[i, shrinker] : shrinkers) {
      const size_t first = candidates.size();
      std::ranges::move(shrinker.propose(width), std::back_inserter(candidates));
      spans[i] = {first, candidates.size()};
    }
    const std::vector<Examination> examinations = lab.examine(*lab.prepare(candidates, false), costs);
    for (const auto &[i, span] : spans) {
      std::vector<bool> shows;
      for (size_t k = span.first; k < span.second; ++k)
        shows.push_back(same_alarm(suspects[i], examinations[k]) != nullptr);
      if (shows.empty()) {
        finished[i] = true;
        shrinkers.erase(i);
      } else {
        shrinkers.at(i).learn(shows);
        suspects[i].specimen = shrinkers.at(i).best();
      }
    }
  }
  return finished;
}

// Those with the most traits go first, so that the plainest of a group is the one that stays.
void FollowUp::group(std::vector<Entry *> entries) const {
  std::ranges::stable_sort(entries, std::greater(), [](const Entry *entry) {
    return std::pair(entry->suspect.alarm.symptom.traits.size(), entry->lines);
  });
  for (Entry *entry : entries) {
    const Suspect &suspect = entry->suspect;
    Entry *same = ledger.entry_for(suspect.alarm.symptom, entry);
    if (same == nullptr) {
      tell(fmt::format("{} has {}: {}", entry->source.string(), count_of(entry->lines, "line"),
                       suspect.alarm.symptom.text()));
      continue;
    }
    same->suspect.sightings += suspect.sightings;
    for (const Symptom &symptom : entry->symptoms) {
      if (ledger.entry_for(symptom, entry) == nullptr) same->symptoms.push_back(symptom);
    }
    const std::string news = fmt::format("{} is counted with {}", entry->source.string(), same->source.string());
    ledger.remove(*entry);
    tell(news);
  }
}

void FollowUp::pursue(std::vector<Suspect> &suspects) const {
  Strings doubts = confirm(suspects);
  std::vector<Entry *> entries;
  std::vector<Suspect> smaller;
  for (Suspect &suspect : std::exchange(suspects, {})) {
    Entry &entry = ledger.add(std::move(suspect), doubts.front(), elapsed());
    doubts.erase(doubts.begin());
    tell(fmt::format("{}: {}", entry.source.string(), entry.suspect.alarm.symptom.text()));
    if (!entry.doubt.empty()) continue;
    entries.push_back(&entry);
    smaller.push_back(entry.suspect);
  }
  if (entries.empty() || !may_go_on()) return;

  const std::vector<bool> finished = shrink(smaller);
  doubts = confirm(smaller);
  for (size_t i = 0; i < entries.size(); ++i) {
    if (!doubts[i].empty()) continue;  // the large program stays
    Entry &entry = *entries[i];
    smaller[i].sightings = entry.suspect.sightings;
    entry.suspect = std::move(smaller[i]);
    const Symptom &symptom = entry.suspect.alarm.symptom;
    if (symptom.covers(entry.symptoms.front())) entry.symptoms.clear();
    entry.symptoms.insert(entry.symptoms.begin(), symptom);
    if (finished[i]) entry.shrunk_after = elapsed();
    Ledger::rewrite(entry);
  }
  group(entries);
}

}  // namespace warpcheck::explore
