#pragma once

namespace warpcheck {

// Returns the exit code.
int run_command_line(int argc, char **argv);

}  // namespace warpcheck
