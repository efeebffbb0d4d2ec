#pragma once

namespace warpcheck {

// Call between fork and exec. Forks once more, and returns true in the new process, which goes on to exec.
//
// The old process stays as its warden. It adopts every orphan below it, so nothing escapes by starting a new session.
// When the child ends, or the other end of `lifeline` closes (as it does when warpcheck dies, even by SIGKILL), the
// warden kills all that is left, and ends as the child did.
bool fork_under_warden(int lifeline);

}  // namespace warpcheck
