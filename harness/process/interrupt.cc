#include "process/interrupt.h"

#include <atomic>
#include <csignal>

namespace warpcheck {
namespace {

std::atomic<bool> interrupt_came = false;

}  // namespace

void catch_interrupts() {
  for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
    // A signal that was ignored, as nohup ignores SIGHUP, stays so.
    if (std::signal(number, [](int) { interrupt_came = true; }) == SIG_IGN) std::signal(number, SIG_IGN);
  }
  // Writes then fail with a cause that can be told.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

void throw_if_interrupted() {
  if (interrupt_came) throw Interrupted();
}

}  // namespace warpcheck
