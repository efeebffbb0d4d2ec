#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>

namespace warpcheck::explore {

// SplitMix64. The standard library's distributions differ between its makers, and a seed must mean the same everywhere.
// For the same reason, never throw twice in the arguments of one call or the operands of one operator.
class Dice {
 public:
  Dice(std::uint64_t seed, std::uint64_t stream) : state_(seed) { state_ = next() ^ stream; }

  std::uint32_t below(size_t bound) { return static_cast<std::uint32_t>(next() % bound); }
  std::uint32_t between(size_t least, size_t most) {
    return static_cast<std::uint32_t>(least) + below(most - least + 1);
  }
  bool percent(size_t chance) { return below(100) < chance; }
  template <typename Item>
  Item one_of(std::initializer_list<Item> items) {
    return items.begin()[below(items.size())];
  }

 private:
  std::uint64_t next() {
    std::uint64_t mixed = state_ += 0x9e3779b97f4a7c15;
    mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9;
    mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
    return mixed ^ (mixed >> 31);
  }

  std::uint64_t state_;
};

}  // namespace warpcheck::explore
