#pragma once

#include <functional>

#include "doctor/evidence.h"

namespace warpcheck {

// The fewest variables (up to three) that, taken from `with` into `without`, make `shows` true; and of a list such as
// PATH, the fewest entries. `shows` must be true of `with` and false of `without`. Empty where no few are enough.
std::vector<Culprit> narrow_environment(const Environment &without, const Environment &with,
                                        const std::function<bool(const Environment &)> &shows);

}  // namespace warpcheck
