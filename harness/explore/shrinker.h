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
  // Which of them still show the fault. Returns the one that is now the best, if any is.
  std::optional<size_t> learn(const std::vector<bool> &shows);

 private:
  void propose_cuts(const std::vector<Edit> &context, size_t width);
  void propose_singles(const std::vector<Edit> &open, size_t width);

  Specimen best_;
  const FlagSet *debug_;
  Dice dice_{0, 0};
  std::set<Edit> harmful_;   // each lost the fault when it was tried alone
  std::set<Edit> harmless_;  // each kept it, but they have not been tried together
  int barren_steps_ = 0;

  struct Candidate {
    std::set<Edit> edits;
    std::optional<Edit> single;  // what it adds to the harmless ones
  };
  std::vector<Candidate> candidates_;
  bool cutting_ = true;
};

}  // namespace warpcheck::explore
