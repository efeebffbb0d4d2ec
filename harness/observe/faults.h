#pragma once

#include "observe/observation.h"

namespace warpcheck {

// Makes the job's checks on a device fault, live or in a core dump. `account` is what the debugger said of its kind.
void observe_fault(Session &session, const Job &job, const std::string &account, const std::optional<Focus> &focus,
                   Observed &observed);

}  // namespace warpcheck
