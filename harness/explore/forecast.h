#pragma once

#include "explore/mend.h"

namespace warpcheck::explore {

// One thread's arrival at a stop.
struct Visit {
  int stop = 0;
  unsigned thread = 0;
  int hit = 1;
  std::map<int, std::string> values;  // of each variable in each frame
};

// What the program will do, by the rules of the language.
struct Forecast {
  std::vector<Visit> visits;  // first and second arrivals
  std::set<int> reached;      // the stops that any thread of the warp comes to
  std::uint32_t result = 0;
};

// Only `watched` threads leave visits.
Forecast forecast(const Sketch &sketch, const Index &index, const std::vector<unsigned> &watched);

}  // namespace warpcheck::explore
