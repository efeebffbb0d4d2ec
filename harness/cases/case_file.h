#pragma once

#include "cases/case.h"

namespace warpcheck {

struct CaseFiles {
  std::string name;
  fs::path source;
  fs::path xml;
  fs::path project;  // empty for the one beside the source, if any
};

// Fails on any mistake, with its file, line and cause.
Case read_case(const CaseFiles &files);
// Fails where <needs> names a flag set that is not among these.
void validate_flag_set_names(const Case &subject, const Strings &known);

}  // namespace warpcheck
