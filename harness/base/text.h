#pragma once

#include <algorithm>
#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace warpcheck {

using Strings = std::vector<std::string>;

std::string_view trim(std::string_view text);
std::string_view without_bom(std::string_view text);
std::string lower(std::string_view text);
Strings split(std::string_view text, char separator);
// Splits at runs of white space.
Strings words(std::string_view text);
std::string join(const Strings &parts, std::string_view separator);
std::string replace_all(std::string text, std::string_view from, std::string_view to);
// The text between `open` and the next `close`; empty where either is absent.
std::string_view between(std::string_view text, std::string_view open, std::string_view close);

inline bool contains(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }
inline bool is_digit(char c) { return c >= '0' && c <= '9'; }
inline bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
inline bool is_name_char(char c) {
  return is_digit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || (c & 0x80) != 0;
}
bool is_identifier(std::string_view text);

template <typename Range, typename Item>
bool has(const Range &range, const Item &item) {
  return std::find(std::begin(range), std::end(range), item) != std::end(range);
}

template <typename Number = int>
std::optional<Number> to_number(std::string_view text) {
  text = trim(text);
  Number number{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return number;
}

// Valid UTF-8 with no control character but line feed and tab, cut to about `limit` bytes.
std::string printable(std::string_view text, size_t limit = 4000);
std::string shell_quote(std::string_view word);
std::string shell_line(const Strings &command);
// "; did you mean 'x'?" for a near miss, and otherwise nothing.
std::string suggestion(std::string_view given, const Strings &known);
// "1 case", "2 cases".
std::string count_of(size_t count, std::string_view noun);

}  // namespace warpcheck
