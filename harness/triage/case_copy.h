#pragma once

#include "triage/failure.h"

namespace warpcheck {

// All that a case's build reads, bar the toolkit's and the system's own, laid out to go in a folder of its own.
struct CaseCopy {
  std::map<fs::path, std::string> files;  // by their place in that folder
  fs::path program;
  std::map<std::string, fs::path> outside;  // where each folder that a flag names by its whole path went
};

CaseCopy gather_case(const Failure &failure);

// Adds the XML, cut down to the failing check, and writes all below `folder`. Returns the program's path.
// With `bare`, the XML keeps no flags of its own and suits any flag set.
fs::path write_case_copy(const CaseCopy &copy, const Failure &failure, const fs::path &folder, bool bare = false);

void write_files(const CaseCopy &copy, const fs::path &folder);

}  // namespace warpcheck
