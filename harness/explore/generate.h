#pragma once

#include "explore/sketch.h"

namespace warpcheck::explore {

// The program of that number in the seed's series. It depends on nothing else.
Sketch generate(std::uint64_t seed, std::uint64_t number);

}  // namespace warpcheck::explore
