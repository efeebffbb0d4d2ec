#include "explore/shrinker.h"

namespace warpcheck::explore {
namespace {

// Leaves the first half in `group`, and returns the second.
std::vector<Edit> halve(std::vector<Edit> &group) {
  const auto middle = group.begin() + std::ssize(group) / 2;
  std::vector<Edit> second(middle, group.end());
  group.erase(middle, group.end());
  return second;
}

}  // namespace

// Most faults need little of the rest of the program, and often any of several parts will do. So the first candidate
// loses all of it, and the others keep random shares of growing size.
void Shrinker::propose_cuts(const Group &context, size_t width) {
  for (size_t rung = 0; rung < width; ++rung) {
    std::set<Edit> &edits = candidates_.emplace_back();
    for (const Edit &edit : context) {
      if (dice_.below(width * width) >= rung * rung) edits.insert(edit);
    }
  }
}

// Drops the edits that went with others, and takes in those that are in no group.
void Shrinker::regroup(const Group &open) {
  std::set<Edit> loose(open.begin(), open.end());
  std::erase_if(harmless_, [&](const Edit &edit) { return loose.erase(edit) == 0; });
  for (Group &group : groups_) std::erase_if(group, [&](const Edit &edit) { return loose.erase(edit) == 0; });
  for (const bool central : {false, true}) {
    std::ranges::copy_if(open, std::back_inserter(groups_.emplace_back()),
                         [&](const Edit &edit) { return edit.central == central && loose.contains(edit); });
  }
  std::erase_if(groups_, [](const Group &group) { return group.empty(); });
}

// Each candidate makes one group of edits. The harmless ones are taken on trust, and a last candidate has only those.
void Shrinker::propose_groups(size_t width) {
  const size_t places = harmless_.empty() ? width : width - 1;
  for (;;) {
    std::ranges::stable_sort(groups_, std::greater(), &Group::size);
    if (groups_.empty() || groups_.size() >= places || groups_.front().size() == 1) break;
    groups_.push_back(halve(groups_.front()));
  }
  for (size_t i = 0; i < std::min(places, groups_.size()); ++i)
    candidates_.emplace_back(harmless_).insert(groups_[i].begin(), groups_[i].end());
  if (!harmless_.empty()) candidates_.push_back(harmless_);
}

void Shrinker::learn_of_groups(const std::vector<bool> &shows) {
  const bool trusted = !std::exchange(harmless_, {}).empty();
  if (trusted && !shows.back()) return;
  for (size_t i = 0; i < shows.size() - (trusted ? 1 : 0); ++i) {
    if (!shows[i] && groups_[i].size() > 1) {
      groups_.push_back(halve(groups_[i]));
    } else {
      (shows[i] ? harmless_ : harmful_).insert(groups_[i].begin(), groups_[i].end());
    }
  }
}

std::vector<Specimen> Shrinker::propose(size_t width) {
  Group open = list_edits(best_, *debug_);
  std::erase_if(open, [&](const Edit &edit) { return harmful_.contains(edit); });
  Group context = open;
  std::erase_if(context, [](const Edit &edit) { return edit.central; });
  candidates_.clear();
  cutting_ = cutting_ && context.size() > 4 * width;
  if (cutting_) {
    propose_cuts(context, width);
  } else {
    regroup(open);
    propose_groups(width);
  }
  std::vector<Specimen> specimens;
  specimens.reserve(candidates_.size());
  for (const std::set<Edit> &edits : candidates_) specimens.push_back(with_edits(best_, edits, *debug_));
  return specimens;
}

void Shrinker::learn(const std::vector<bool> &shows) {
  if (!cutting_) learn_of_groups(shows);
  const Specimen before = best_;
  std::optional<size_t> fewest;
  for (size_t i = 0; i < candidates_.size(); ++i) {
    if (!shows[i]) continue;
    Specimen edited = with_edits(before, candidates_[i], *debug_);
    const size_t left = list_edits(edited, *debug_).size();
    if (fewest && left >= *fewest) continue;
    fewest = left;
    best_ = std::move(edited);
  }
  // Chance has had its turn once it no longer halves what is left.
  cutting_ = cutting_ && fewest && 2 * *fewest < list_edits(before, *debug_).size();
}

}  // namespace warpcheck::explore
