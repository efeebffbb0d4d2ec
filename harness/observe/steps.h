#pragma once

#include "observe/observation.h"
#include "observe/target.h"

namespace warpcheck {

// Takes the job's steps from where the program is stopped, and makes the checks that follow them.
// Returns the stop that ended the program on the way, if one did.
std::optional<Stop> take_steps(Target &target, const Job &job, Observed &observed);

}  // namespace warpcheck
