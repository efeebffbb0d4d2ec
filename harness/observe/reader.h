#pragma once

#include "observe/observation.h"

namespace warpcheck {

// Makes the checks that only look, on the thread in focus. `base_frame` is the level that they call frame 0.
// In a shared session it sets `needs_own_process` if another case's symbol might have answered.
void read_checks(Session &session, const Case &subject, const std::vector<const Check *> &checks, Observed &observed,
                 bool shared, int base_frame = 0);

// Whether the names in the check's expression can only be the case's own, in the selected frame of a shared session.
bool names_are_own(Session &session, const Case &subject, const Check &check);

// `answer` is the printed value of `expression`. Adds the types that the check's comparison will ask for.
Observation value_observation(Session &session, const Check &check, const std::string &expression,
                              const Answer &answer);

}  // namespace warpcheck
