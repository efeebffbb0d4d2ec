#pragma once

#include <string_view>

namespace warpcheck {

// The content of harness/*/resources/NAME, which the build puts into the binary.
std::string_view resource(std::string_view name);

}  // namespace warpcheck
