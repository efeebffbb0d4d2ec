#pragma once

#include <unordered_map>

#include "report/gate_outline.h"
#include "report/trend.h"

namespace warpcheck {

// What an HTML page shows, be it a run's or a gate's. It points into results.
struct Page {
  // A group of columns: one toolchain's results, with a column for each flag set.
  struct Group {
    std::string name;
    const Results *results = nullptr;
    const ToolchainIdentity *toolchain = nullptr;
    fs::path folder;  // in which its transcripts lie
  };
  // What a gate says of a result.
  struct Note {
    std::string text;
    bool blocks = false;
  };

  bool gate = false;
  std::string verdict;
  std::string tone;  // "good", "bad", or "open" for no clear answer
  std::vector<GateOutline::Line> facts;
  std::vector<Group> groups;
  std::unordered_map<const Result *, Note> notes;
  std::vector<Night> trend;
};

// Appends the page's data, as JSON that is safe inside a script element. resources/report-data.js describes it.
void append_page_data(const Page &page, std::string &out);

}  // namespace warpcheck
