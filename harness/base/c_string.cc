#include "base/c_string.h"

#include <fmt/format.h>

#include <charconv>

namespace warpcheck {
namespace {

// `text` starts just after a backslash.
char take_escape(std::string_view &text) {
  const bool hex = text.starts_with('x');
  const std::string_view digits = hex ? text.substr(1, 2) : text.substr(0, 3);
  unsigned code = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), code, hex ? 16 : 8);
  if (error == std::errc()) {
    text.remove_prefix(end - text.data());
    return static_cast<char>(code);
  }
  const char letter = text.front();
  text.remove_prefix(1);
  const size_t named = std::string_view("abefnrtv").find(letter);
  return named == std::string_view::npos ? letter : "\a\b\033\f\n\r\t\v"[named];
}

}  // namespace

std::string c_quote(std::string_view bytes) {
  std::string literal = "\"";
  for (const char c : bytes) {
    const auto code = static_cast<unsigned char>(c);
    if (c == '"' || c == '\\') literal += '\\';
    literal += code < 0x20 || code >= 0x7f ? fmt::format("\\{:03o}", code) : std::string(1, c);
  }
  return literal + '"';
}

std::optional<std::string> take_c_literal(std::string_view &text) {
  if (!text.starts_with('"') && !text.starts_with('\'')) return std::nullopt;
  const char quote = text.front();
  std::string_view rest = text.substr(1);
  std::string bytes;
  while (!rest.empty()) {
    const char c = rest.front();
    rest.remove_prefix(1);
    if (c == quote) {
      text = rest;
      return bytes;
    }
    bytes += c == '\\' && !rest.empty() ? take_escape(rest) : c;
  }
  return std::nullopt;
}

}  // namespace warpcheck
