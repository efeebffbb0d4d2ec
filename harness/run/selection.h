#pragma once

#include "cases/catalog.h"
#include "compile/suite.h"
#include "run/options.h"

namespace warpcheck {

// Where cases, flag sets and known faults come from: the corpus or a bundle.
struct Stock {
  std::vector<CaseFiles> cases;
  std::vector<fs::path> flag_set_files;
  std::vector<fs::path> known_fault_files;
  Strings built_flag_sets;  // of a bundle, which offers no others
};

Stock corpus_stock();

// Reads and validates all that the options select. Nothing is compiled yet.
Suite select_suite(const RunOptions &options, const Stock &stock);

// What to give `run` to pick this case.
std::string case_argument(const Case &subject, const Stock &stock);

}  // namespace warpcheck
