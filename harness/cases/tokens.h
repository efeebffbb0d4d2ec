#pragma once

#include <string_view>
#include <vector>

#include "base/text.h"

namespace warpcheck {

enum class Comments { dropped, kept };

// Splits C++ roughly into names, numbers, whole literals and punctuation.
// Punctuation is one character, except for :: -> == != <= >= << >> ++ and --.
std::vector<std::string_view> cpp_tokens(std::string_view source, Comments comments = Comments::dropped);
bool is_comment(std::string_view token);
// The runs of letters, digits and underscores, whatever quotes are around them.
Strings bare_words(std::string_view text);

}  // namespace warpcheck
