#pragma once

#include <fmt/format.h>

#include "base/text.h"

namespace warpcheck::explore {

// Where the time of some rounds went.
struct Costs {
  size_t builds = 0;
  double build_seconds = 0;  // summed over the cores
  size_t sessions = 0;
  size_t resumes = 0;
  double debugger_seconds = 0;

  std::string text() const {
    return fmt::format("{} in {:.0f} core-seconds; {} with {} in {:.0f} s", count_of(builds, "build"), build_seconds,
                       count_of(sessions, "session"), count_of(resumes, "resume"), debugger_seconds);
  }
};

}  // namespace warpcheck::explore
