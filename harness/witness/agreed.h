#pragma once

#include "values/value.h"

namespace warpcheck {

// What two reports of one outline agree on, spelled for a case's XML. It has no address. A member that differs is left
// out, and so is a whole array of which an element does.
std::optional<Value> agreed_value(const Value &outline, const Value &first, const Value &second);

}  // namespace warpcheck
