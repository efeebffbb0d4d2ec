#pragma once

#include "debugger/connection.h"

namespace warpcheck {

// Plays a recorded cuda-gdb back. Each command gets what followed its next occurrence in `transcript`, and the
// program's output is put where the session will look for it, in `folder`. A command that was not recorded gets no
// answer.
std::unique_ptr<Wire> replay(const Strings &transcript, const fs::path &folder);

}  // namespace warpcheck
