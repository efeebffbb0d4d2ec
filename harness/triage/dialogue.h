#pragma once

#include "cases/case.h"

// What a script says to cuda-gdb about one check, as lines of bash that call resources/console.sh.
namespace warpcheck {

// From the debugger's start to the thread, the line and the frame at which the check is made.
// `case_folder` is a word of bash for the folder that holds the program's source.
Strings lines_to_arrive(const Case &subject, const Check &check, const std::string &case_folder);
// What a run reads at that stop before it makes this check, which can change the debugger's answer.
Strings lines_to_read_before(const Case &subject, const Check &check);

// Makes the check, and ends the script unless it holds. A debug-info check opens a cubin, and arrives nowhere.
Strings lines_to_check(const Case &subject, const Check &check);

// The right answer for a reader who has not seen the case's XML: labels become FILE:LINE.
std::string expected_text(const Case &subject, const Check &check);

// The console command that shows what the check is about; empty where there is none.
std::string command_for(const Check &check);

}  // namespace warpcheck
