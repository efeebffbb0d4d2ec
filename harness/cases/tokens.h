#pragma once

#include <string_view>
#include <vector>

namespace warpcheck {

enum class Comments { dropped, kept };

// Splits C++ roughly into names, numbers, whole literals and punctuation.
// Punctuation is one character, except for :: -> == != <= >= << >> ++ and --.
std::vector<std::string_view> cpp_tokens(std::string_view source, Comments comments = Comments::dropped);
bool is_comment(std::string_view token);

}  // namespace warpcheck
