#pragma once

#include "cases/case.h"

namespace warpcheck {

// When and where the program must report one check.
struct Question {
  const Check *check = nullptr;
  std::vector<Strings> route;  // for a read after steps: the labels that each step may land on
  bool at_fault = false;       // the thread's last arrival counts
  std::string caller;          // for a read in a caller's frame: the label of the call
  int nth_caller = 0;          // which of the calls in progress there, from the innermost
  std::string why_not;         // set where the program cannot soundly answer

  // The labels at which the answer is given.
  Strings sites() const { return route.empty() ? Strings{check->place.label} : route.back(); }
  // Whether it is only known afterwards which arrival counts.
  bool open_ended() const { return at_fault || !route.empty(); }
};

// For a <value>, a <pointee> or a <type>.
Question make_question(const Case &subject, const Check &check);

// How many of a thread's arrivals at a label must be reported to answer these questions.
unsigned arrival_limit(const std::vector<Question> &questions);

}  // namespace warpcheck
