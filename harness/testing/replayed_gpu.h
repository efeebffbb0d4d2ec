#pragma once

#include "testing/support.h"

namespace warpcheck {

// Gives the sandbox a GPU, and a cuda-gdb that plays back the recording of whichever case it is asked to stop in.
// Returns the arguments of a `run` that uses them, to which the cases are to be added.
//
// `on_run` is a script that runs as each program is started, with the case's short name in $1, the sandbox in $BOX, and
// the debugger's input and output. If it fails, the program ends without a stop, as it does on a dead GPU.
// With `spoilt`, each session but the probe's gets one seeded fault.
Strings use_replayed_gpu(Sandbox &box, const std::string &on_run, const std::string &flags = "debug",
                         bool spoilt = false);

}  // namespace warpcheck
