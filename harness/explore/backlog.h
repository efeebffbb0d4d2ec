#pragma once

#include "explore/symptom.h"

namespace warpcheck::explore {

// A failure that nothing known explains, with the program that shows it.
struct Suspect {
  Specimen specimen;  // cut down to the failing check
  Alarm alarm;
  size_t sightings = 1;
};

// The suspects that wait to be followed up. One fault fails hundreds of checks, so of those that are alike only the
// ones with the fewest traits are kept.
class Backlog {
 public:
  void add(const Specimen &specimen, const Alarm &alarm);
  // Of those that are akin, only the plainest, so that one cause does not take every place. The most often seen first.
  std::vector<Suspect> take(size_t count);
  // The same for all that are left, each with the sightings of its kin.
  std::vector<Suspect> take_rest();
  // Drops the suspects that `symptom` covers, and returns their sightings.
  size_t drop(const Symptom &symptom);
  bool empty() const { return suspects_.empty(); }

 private:
  std::vector<Suspect> suspects_;
};

}  // namespace warpcheck::explore
