#pragma once

#include "explore/dice.h"
#include "explore/edits.h"

namespace warpcheck::explore {

// Shrinks one specimen in steps. A step costs a round of builds and a session however few candidates it has, so each
// proposes many, and several shrinkers can take their steps together.
class Shrinker {
 public:
  Shrinker(Specimen specimen, const FlagSet &debug) : best_(std::move(specimen)), debug_(&debug) {}

  const Specimen &best() const { return best_; }

  // At most `width` candidates, which must be 2 or more; none when no edit is left to try.
  std::vector<Specimen> propose(size_t width);
  // Which of them still show the fault.
  void learn(const std::vector<bool> &shows);

 private:
  using Group = std::vector<Edit>;

  void propose_cuts(const Group &context, size_t width);
  void regroup(const Group &open);
  void propose_groups(size_t width);
  void learn_of_groups(const std::vector<bool> &shows);

  Specimen best_;
  const FlagSet *debug_;
  Dice dice_{0, 0};
  bool cutting_ = true;
  std::vector<std::set<Edit>> candidates_;

  std::vector<Group> groups_;  // of the edits that are still in doubt; the first are those being tried
  std::set<Edit> harmless_;    // groups that each kept the fault, but have not been tried together
  std::set<Edit> harmful_;     // each lost it alone
};

}  // namespace warpcheck::explore
