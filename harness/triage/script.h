#pragma once

#include "process/child.h"
#include "triage/case_copy.h"

namespace warpcheck {

// The text of reproduce.sh, for a folder that has the copy in source/. `shown` is the wrong answer.
std::string reproducer_script(const Failure &failure, const CaseCopy &copy, const std::string &shown);

// Runs `folder`/reproduce.sh with these tools. A GPU core dump goes to `core`, unless that is empty.
Finished run_reproducer(const fs::path &folder, const Toolchain &toolchain, const Gpu &gpu, double timeout,
                        const fs::path &core = {});
// The script's verdict.
std::string last_line(const Finished &finished);
bool shows_fault(const Finished &finished);

// The line by which a script says which check it makes.
std::string check_mark(const std::string &case_name, const std::string &flags, const std::string &check);

}  // namespace warpcheck
