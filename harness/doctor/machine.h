#pragma once

#include "doctor/evidence.h"

namespace warpcheck {

// Fills in what can be seen without running a tool: the temporary folder, and what may forbid ptrace.
void look_at_machine(Evidence &evidence, const Environment &user);

// A folder for the doctor's own files, which must work even where TMPDIR is the trouble.
fs::path safe_temporary_folder(const Evidence &evidence);

// Whether it has a character that a shell, or a list of options, may take for more than part of a name.
bool has_unusual_characters(const fs::path &path);

}  // namespace warpcheck
