#pragma once

#include <functional>
#include <string>

namespace warpcheck {

using StillShows = std::function<bool(const std::string &candidate)>;

// Takes lines out of C-like `text` for as long as `still_shows` accepts what is left, and returns the last that it
// accepted. A block in braces goes whole or not at all, and no candidate is offered twice, since each costs a build.
std::string shrink_lines(const std::string &text, const StillShows &still_shows);

}  // namespace warpcheck
