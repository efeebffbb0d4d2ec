#pragma once

#include "results/results.h"

namespace warpcheck {

// In each, the member or element that differs lies between two `value_mark`s.
struct MarkedValues {
  std::string expected;
  std::string observed;
};

constexpr char value_mark = '\1';

// Nothing unless the result's message blames one part of an aggregate.
std::optional<MarkedValues> mark_difference(const Result &result);

}  // namespace warpcheck
