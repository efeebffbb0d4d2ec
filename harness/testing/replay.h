#pragma once

#include <random>

#include "debugger/connection.h"

namespace warpcheck {

// The lines of a file in harness/observe/recordings, with this checkout's paths.
Strings read_recording(const std::string &name);
// Drops, repeats, cuts or garbles a line, or drops all from one on.
void spoil(Strings &lines, std::mt19937 &chance);

// Plays a recorded cuda-gdb back. Each command gets what followed its next occurrence in `transcript`, and the
// program's output is put where the session will look for it, in `folder`. A command that was not recorded gets no
// answer.
std::unique_ptr<Wire> replay(const Strings &transcript, const fs::path &folder);

}  // namespace warpcheck
