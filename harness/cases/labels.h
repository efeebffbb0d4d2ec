#pragma once

#include <string>
#include <vector>

namespace warpcheck {

// Each `// @name` comment that follows code, with its line.
std::vector<std::pair<std::string, int>> find_labels(std::string_view source);

}  // namespace warpcheck
