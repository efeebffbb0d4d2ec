#pragma once

#include "cases/case_file.h"
#include "explore/traits.h"

namespace warpcheck::explore {

// One check of a generated program, named so that it can be found again in a smaller one.
struct Probe {
  CheckKind kind = CheckKind::output;  // or value, type, backtrace or never
  int stop = 0;                        // for never, the kernel
  int variable = 0;
  unsigned thread = 0;
  int hit = 1;
  Traits traits;
};

struct Specimen {
  std::string origin;  // such as "seed7_12"
  Sketch sketch;
  const FlagSet *flags = nullptr;
  bool lines_only = false;    // it has the checks that hold for optimised code, in place of values
  std::optional<Probe> only;  // it has this check, and what the witness needs to confirm it
};

struct WrittenCase {
  CaseFiles files;
  std::map<int, Probe> probes;  // by their line in the XML; empty where `only` is no longer in the program
  size_t lines = 0;             // of source
};

// Writes NAME.cu and NAME.xml. Cases that are to share a session need different names and tags.
WrittenCase write_case(const Specimen &specimen, const fs::path &folder, const std::string &name,
                       const std::string &tag = "", const std::string &title = "A generated program");

}  // namespace warpcheck::explore
