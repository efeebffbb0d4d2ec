#pragma once

#include "cases/case.h"

namespace warpcheck {

// One line of C++ that reports the check's expression through the Tag `warpcheck_tag` (see resources/witness.h).
//
// The expected value only chooses what to print: which members, a string or an address, and which names to try. A name
// is printed only where the program finds the value equal to it. "(A|B)" tries both. `called` holds the names that
// stand for functions; any other is taken for an enumerator.
std::string reading_code(const Check &check, const std::set<std::string> &called);

}  // namespace warpcheck
