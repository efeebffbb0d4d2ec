#pragma once

#include "testing/support.h"

namespace warpcheck {

// The real binary, at work while the test goes on. Nothing tidies up after it, so what it leaves can be seen.
class WatchedRun {
 public:
  WatchedRun(const Sandbox &box, const Strings &arguments);

  void signal(int number) const;
  // Waits for the end, and fails the test if memory ran high, or a process or a temporary file is left.
  // Death by a signal is the exit code that a shell gives.
  Finished finish();

 private:
  Strings leftovers() const;

  TempDir folder_;
  Child shell_;
  std::string pid_;
};

// Waits for `holds` to be true, for up to two minutes.
bool eventually(const std::function<bool()> &holds);

}  // namespace warpcheck
