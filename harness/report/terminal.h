#pragma once

#include <cstdio>

#include "process/child.h"
#include "run/listener.h"

namespace warpcheck {

// Standard output with a progress line: redrawn in place on a terminal, and a plain line now and then in a pipe.
class Console {
 public:
  Console();
  ~Console() { clear_progress(); }
  Console(const Console &) = delete;
  Console &operator=(const Console &) = delete;

  enum class Colour { red = 31, green = 32, yellow = 33 };
  // Unchanged in a pipe and under NO_COLOR.
  std::string paint(Colour colour, const std::string &text) const;
  void line(const std::string &text);
  void progress(const std::string &text);
  void clear_progress();

 private:
  bool terminal_;
  bool colour_;
  bool progress_shown_ = false;
  Clock::time_point last_progress_ = Clock::now();
};

// Prints each failure as it comes.
class TerminalReport : public RunListener {
 public:
  explicit TerminalReport(Console &console) : console_(console) {}

  void toolchain_started(const Results &so_far, const ToolchainIdentity &toolchain, size_t checks) override;
  void finished(const Results &so_far, const std::vector<Result> &results) override;

 private:
  Console &console_;
  Tally tally_;
  size_t checks_ = 0;
};

void print_summary(Console &console, const Results &results);

}  // namespace warpcheck
