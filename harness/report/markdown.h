#pragma once

#include <string>
#include <string_view>

namespace warpcheck {

// One line in which nothing is markup.
std::string prose(std::string_view text);
// Nothing in a code span is markup, a link or a mention.
std::string code_span(std::string_view text);
std::string fenced(std::string_view text, std::string_view language = "");

}  // namespace warpcheck
