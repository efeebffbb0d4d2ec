#pragma once

#include "cases/check_list.h"

namespace warpcheck {

// The elements that only look at a stopped program.
const Strings &read_elements();

// Adds the checks of one of them. `context` gives the trial and the place.
void add_read(CheckList &list, const XmlElement &element, const Check &context);

// The lanes in text such as "0-7,16", a bit each; nothing for other text.
std::optional<std::uint32_t> parse_lanes(std::string_view text);
std::string lanes_text(std::uint32_t lanes);
// What a <kernel> expects, and how one is observed: "fill<<<(2),(8,4)>>>".
std::string launch_text(std::string_view kernel, const Dim3 &grid, const Dim3 &block);

}  // namespace warpcheck
