#pragma once

#include "cases/flag_set.h"
#include "explore/mend.h"

namespace warpcheck::explore {

// What sets a check apart from the plainest one: a live int in a kernel, built with -g -G. Shrinking takes away every
// trait that it can, so those that are left name the cause. docs/exploring.md lists them.
using Traits = std::set<std::string>;

Traits traits_of_build(const FlagSet &flags, const Index &index);
Traits traits_of_site(const Site &site);
Traits traits_of_variable(const Variable &variable, size_t frame, const Index &index);

// All of them but flags-NAME.
const Strings &trait_names();

}  // namespace warpcheck::explore
