#pragma once

#include <functional>

#include "base/text.h"

namespace warpcheck {

using StillShows = std::function<bool(const std::string &candidate)>;

// Takes lines out of C-like `text` for as long as `still_shows` accepts what is left, and returns the last that it
// accepted. A block in braces goes whole or not at all, and no candidate is offered twice, since each costs a build.
std::string shrink_lines(const std::string &text, const StillShows &still_shows);

// The part of a test that many candidates can take at once, such as their builds: which of them pass it.
using Sift = std::function<std::vector<bool>(const Strings &candidates)>;

// The same job for many cores. It sifts more candidates, about `width` or more at a time, and offers far fewer to
// `still_shows`, each of which has passed the sift.
std::string shrink_lines_widely(const std::string &text, const Sift &sift, const StillShows &still_shows, size_t width);

}  // namespace warpcheck
