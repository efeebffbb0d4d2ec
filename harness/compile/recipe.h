#pragma once

#include "compile/program.h"

namespace warpcheck {

// The arguments of each nvcc call that builds a case. They run in a folder that holds an empty `keep` folder.
struct Recipe {
  std::vector<Strings> calls;
  Strings dependency_files;  // the make rules that the compiling calls write
  Strings outputs;           // the program first
};

// Names the file that the link of a library reads its exports from.
constexpr const char *exports_file = "exports.map";

// `sources_in` stands for the case's folder.
Recipe make_recipe(const Case &subject, const FlagSet &flags, Form form, int capability, const fs::path &sources_in);

}  // namespace warpcheck
