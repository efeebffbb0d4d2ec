#pragma once

#include <optional>
#include <string>

namespace warpcheck {

// `bytes` as a C string literal, which is also how GDB/MI takes an argument.
std::string c_quote(std::string_view bytes);
// Takes the literal that `text` starts with (in " or ') off it, and returns its bytes; nothing if it is not closed.
std::optional<std::string> take_c_literal(std::string_view &text);

}  // namespace warpcheck
