#pragma once

#include "process/environment.h"

// Which of the user's variables the tools see. `saved` is a toolchain's own environment, if it has one.
namespace warpcheck {

// As little as a compiler needs, so that all of it can go into the cache's key.
Environment build_environment(const Environment &user, const std::optional<Environment> &saved);
// Everything but what would change a verdict unseen.
Environment debug_environment(const Environment &user, const std::optional<Environment> &saved);
// The variables that are set, would have changed a run (or a build, if there is one), and are kept from the tools.
Strings cleared_variables(const Environment &user, const std::optional<Environment> &saved, bool builds);

// Whether it describes this login or this job, and would be stale in the next.
bool belongs_to_the_job(const std::string &name);
// A guess from the name and the value, which errs towards yes.
bool may_be_secret(const std::string &name, std::string_view value);

}  // namespace warpcheck
