#pragma once

#include <exception>

namespace warpcheck {

struct Interrupted : std::exception {};

// From now on SIGINT, SIGTERM and SIGHUP make every wait throw Interrupted, so that the stack unwinds and tidies up.
void catch_interrupts();
void throw_if_interrupted();

}  // namespace warpcheck
