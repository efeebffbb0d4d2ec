#pragma once

#include "cases/case.h"

namespace warpcheck {

constexpr size_t source_size_limit = 8 * mebibyte;
constexpr size_t source_count_limit = 10'000;

struct Sources {
  std::vector<fs::path> files;
  std::multimap<std::string, SourceLine> labels;
  SourceFacts facts;
  std::string fingerprint;
};

// Reads these files, and the headers that they name in quotes by a relative path, or that lie in `includes`.
Sources read_sources(const std::vector<fs::path> &files, const std::vector<fs::path> &includes = {});

}  // namespace warpcheck
