#pragma once

#include <string_view>
#include <vector>

namespace warpcheck {

// Splits C++ roughly into names, numbers, whole literals and punctuation, and drops comments.
// Punctuation is one character, except for :: -> == != <= >= << >> ++ and --.
std::vector<std::string_view> cpp_tokens(std::string_view source);

}  // namespace warpcheck
