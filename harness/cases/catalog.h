#pragma once

#include "cases/case_file.h"

namespace warpcheck {

// The folder that holds corpus/ and expected/: WARPCHECK_ROOT, or else the one that came with this binary.
fs::path data_root();

// Every case under `root`, by name.
std::vector<CaseFiles> list_corpus(const fs::path &root);

// Whether a name, a family or a glob picks this case.
bool picks_case(std::string pattern, const std::string &case_name);

// The cases that names, families and globs pick from `known`, and those at the paths given; all of `known` for none.
// Fails for an argument that picks nothing.
std::vector<CaseFiles> select_cases(const std::vector<CaseFiles> &known, const Strings &arguments);

// Fails with the mistakes of all the cases together.
std::vector<Case> read_cases(const std::vector<CaseFiles> &files);

struct Shard {
  int index = 1;
  int count = 1;

  // Reads "I/N".
  static Shard parse(std::string_view text);
  // By a hash of the name, so that a case stays in its shard when others are added.
  bool holds(std::string_view case_name) const;
};

}  // namespace warpcheck
