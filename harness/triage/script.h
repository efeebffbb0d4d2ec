#pragma once

#include "process/child.h"
#include "triage/case_copy.h"

namespace warpcheck {

// The text of reproduce.sh, for a folder that has the copy in source/. `shown` is the wrong answer.
std::string reproducer_script(const Failure &failure, const CaseCopy &copy, const std::string &shown);

// Runs `folder`/reproduce.sh with these tools. A GPU core dump goes to `core`, unless that is empty.
Finished run_reproducer(const fs::path &folder, const Failure &failure, const Toolchain &toolchain,
                        const fs::path &core = {});

}  // namespace warpcheck
