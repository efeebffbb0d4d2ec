#pragma once

#include "testing/support.h"

namespace warpcheck {

// Writes NAME.cu and NAME.xml for a case that needs no GPU. `body` goes into main, before a line labelled @end that
// prints "done". `checks` go into a stop there, and the output is checked too.
void write_host_case(const Sandbox &box, const std::string &name, const std::string &body, const std::string &checks,
                     const std::string &globals = "");

// `warpcheck run --no-gpu --flags debug`, with these further arguments.
Finished run_on_host(const Sandbox &box, Strings arguments);

}  // namespace warpcheck
