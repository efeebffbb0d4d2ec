#pragma once

#include <set>

#include "dwarf/debug_file.h"
#include "dwarf/types.h"

// An outline is a value in brace syntax that says only which parts of an object to report (see printer.h).
// One element stands for all of an array.
namespace warpcheck {

struct Outline {
  std::string text;     // empty where no part can be recorded
  std::string why_not;  // for that
};

// Leaves out pointers and unions, and the classes in `doubtful`, whose members may be unset.
Outline outline_of(const DebugType &type, const std::set<std::string> &doubtful);

// Follows a name through *, ., -> and []. Anything else is taken for a number.
Outline outline_of(const std::string &expression, const DebugFile &file, const Scope &scope);

}  // namespace warpcheck
