#include "explore/shrinker.h"

namespace warpcheck::explore {

// Most faults need little of the rest of the program, and often any of several parts will do. So the first candidate
// loses all of it, and the others keep random shares of growing size.
void Shrinker::propose_cuts(const std::vector<Edit> &context, size_t width) {
  for (size_t i = 0; i < width; ++i) {
    // Once cuts have failed, the shares start larger.
    const size_t rung = i + barren_steps_ * width;
    const size_t rungs = (barren_steps_ + 1) * width;
    Candidate candidate;
    for (const Edit &edit : context) {
      if (dice_.below(rungs * rungs) >= rung * rung) candidate.edits.insert(edit);
    }
    if (!candidate.edits.empty()) candidates_.push_back(std::move(candidate));
  }
}

// The harmless edits are taken on trust, and one candidate tries whether they are harmless together.
void Shrinker::propose_singles(const std::vector<Edit> &open, size_t width) {
  std::set<Edit> trusted;
  for (const Edit &edit : open) {
    if (harmless_.contains(edit)) trusted.insert(edit);
  }
  if (!trusted.empty()) candidates_.push_back({trusted});
  for (const Edit &edit : open) {
    if (candidates_.size() >= width || trusted.contains(edit)) continue;
    candidates_.push_back({trusted, edit});
    candidates_.back().edits.insert(edit);
  }
}

std::vector<Specimen> Shrinker::propose(size_t width) {
  std::vector<Edit> open = list_edits(best_, *debug_);
  std::erase_if(open, [&](const Edit &edit) { return harmful_.contains(edit); });
  std::vector<Edit> context = open;
  std::erase_if(context, [](const Edit &edit) { return edit.central; });
  candidates_.clear();
  cutting_ = cutting_ && context.size() > width && barren_steps_ < 3;
  if (cutting_) propose_cuts(context, width);
  if (candidates_.empty()) propose_singles(open, width);

  std::vector<Specimen> specimens;
  specimens.reserve(candidates_.size());
  for (const Candidate &candidate : candidates_) specimens.push_back(with_edits(best_, candidate.edits, *debug_));
  return specimens;
}

std::optional<size_t> Shrinker::learn(const std::vector<bool> &shows) {
  const bool trust_held = candidates_.front().single || shows.front();
  harmless_.clear();
  std::optional<size_t> chosen;
  size_t fewest = 0;
  Specimen next;
  for (size_t i = 0; i < candidates_.size(); ++i) {
    const Candidate &candidate = candidates_[i];
    if (candidate.single && trust_held) (shows[i] ? harmless_ : harmful_).insert(*candidate.single);
    if (!shows[i]) continue;
    Specimen edited = with_edits(best_, candidate.edits, *debug_);
    const size_t left = list_edits(edited, *debug_).size();
    if (chosen && left >= fewest) continue;
    chosen = i;
    fewest = left;
    next = std::move(edited);
  }
  if (chosen) {
    best_ = std::move(next);
  } else {
    ++barren_steps_;
  }
  return chosen;
}

}  // namespace warpcheck::explore
