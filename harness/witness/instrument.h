#pragma once

#include "witness/question.h"

namespace warpcheck {

// A case's sources, rewritten so that the program answers some questions.
struct Instrumented {
  std::map<fs::path, std::string> files;     // by the original's path
  std::map<int, std::vector<size_t>> blame;  // the questions behind each inserted line, by its number
  Strings labels;                            // as the program numbers them
  std::vector<Focus> threads;                // likewise, from 1

  // 0 for the host.
  int thread_number(const Place &place) const;
};

struct LocalVariable {
  SourceLine declared;
  std::string name;
  bool operator==(const LocalVariable &) const = default;
};

// Changes to the copy besides its reports.
struct Alterations {
  bool public_members = false;
  // Fills these locals, and what cudaMalloc returns, with this byte. What comes of them then differs with the byte.
  std::optional<int> poison;
  std::vector<LocalVariable> uninitialised;
};

// Gives a reason to each question whose lines can hold no report.
void rule_out_by_source(const Case &subject, std::vector<Question> &questions);

// Leaves out the questions that have a reason.
Instrumented instrument(const Case &subject, const std::vector<Question> &questions, const Alterations &alterations);

}  // namespace warpcheck
