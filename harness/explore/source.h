#pragma once

#include "explore/mend.h"

namespace warpcheck::explore {

// The thread whose total the program prints, as "result=N".
constexpr unsigned printed_thread = 3;

struct SourceFiles {
  std::string main;
  std::string second;  // may be empty
};

// Each stop and each call is labelled. So are the first and last lines of a kernel, as enteredID and leftID.
SourceFiles write_source(const Sketch &sketch, const Index &index);

// The type as it is declared, with `name` or without.
std::string declared_as(const Variable &variable, const std::string &name);

}  // namespace warpcheck::explore
