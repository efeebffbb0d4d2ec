#pragma once

#include <functional>

#include "run/options.h"

namespace warpcheck {

struct RecordOptions {
  std::string source;
  Strings expressions;  // none for the variables in scope
  Strings labels;       // none for all
  std::string block = "0";
  std::string thread = "0";
  int hit = 1;
  bool host = false;
  std::string build_flags;
  std::string libraries;
  bool force = false;
  RunOptions run;
};

struct Recording {
  fs::path xml;
  size_t checks = 0;
};

// Writes the XML beside the source. `note` is told of all that is left out, and why. Fails if that is everything.
Recording record_case(const RecordOptions &options, const std::function<void(const std::string &)> &note);

}  // namespace warpcheck
