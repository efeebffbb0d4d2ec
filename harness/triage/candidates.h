#pragma once

#include "compile/builder.h"
#include "triage/case_copy.h"

namespace warpcheck {

// Tries other texts in place of a failing case's program. After the deadline it refuses all but the first.
class Candidates {
 public:
  Candidates(const Failure &failure, const CaseCopy &copy, Clock::time_point deadline);

  // All that needs no debugger, on all cores: which texts fail to build as the case does, or else build and themselves
  // report the right answer.
  std::vector<bool> sift(const Strings &texts);
  // Whether the text passes the sift, and shows the same fault.
  bool still_shows(const std::string &text);

  // Gives the failure the lines and the answer of the last text that showed it.
  void update(Failure &failure) const;
  size_t tries() const { return tries_; }

 private:
  struct Candidate {
    Case subject;
    Program program;
    bool sifted = false;
  };

  bool is_late() const { return result_ && Clock::now() > deadline_; }

  const Failure &failure_;
  CaseCopy copy_;
  Clock::time_point deadline_;
  TempDir folder_;
  BuildCache cache_;
  Builder builder_;
  FlagSet flags_;
  std::map<std::string, Candidate> known_;  // by text
  std::optional<Result> result_;
  std::map<std::string, SourceLine> labels_;
  size_t tries_ = 0;
};

}  // namespace warpcheck
