#pragma once

#include "debugger/session.h"

namespace warpcheck {

// One case's program under a debugger, whether it has a process to itself or shares one.
class Target {
 public:
  virtual ~Target() = default;

  virtual Session &session() = 0;
  virtual bool is_shared() const = 0;
  // The first call starts the program.
  virtual Stop resume(Move move) = 0;
  // Call with the case's breakpoints removed. Returns the program's end, or the fault that came first.
  virtual Stop run_to_end() = 0;
  // The first 16 MiB of what it printed.
  virtual std::string output() const = 0;

  // The next stop that is not a signal on the host. Those are passed on: the program handles them, or dies of them.
  Stop onward() {
    Stop stop = resume(Move::onward);
    while (stop.kind == Stop::Kind::signal && !stop.frame.focus) stop = resume(Move::onward);
    return stop;
  }
};

}  // namespace warpcheck
