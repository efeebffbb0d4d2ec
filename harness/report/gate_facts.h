#pragma once

#include "report/gate_outline.h"

namespace warpcheck {

// What was compared and what was not, how the two sides differ, and the waivers that did nothing.
std::vector<GateOutline::Line> facts_of(const Gate &gate);

GateOutline::Line outline_line(std::string label, std::string_view text);

}  // namespace warpcheck
