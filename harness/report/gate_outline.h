#pragma once

#include "judge/gate.h"

namespace warpcheck {

// What a gate's report says, whatever it is drawn as.
struct GateOutline {
  // `label` is warpcheck's own wording. `text` may hold anyone's, and is one printable line.
  struct Line {
    std::string label;
    std::string text;
  };
  struct Entry {
    std::string case_name;
    std::string summary;  // warpcheck's own wording, like every heading and the verdict
    std::vector<Line> lines;
  };
  struct Section {
    std::string heading;
    bool blocks = false;
    std::vector<Entry> entries;
    size_t left_out = 0;  // cases
  };

  std::string verdict;
  std::vector<Line> facts;
  std::vector<Section> sections;
};

struct OutlineLimits {
  size_t cases = SIZE_MAX;   // in a section
  size_t checks = SIZE_MAX;  // in a case
};

GateOutline outline_of(const Gate &gate, const OutlineLimits &limits);

}  // namespace warpcheck
