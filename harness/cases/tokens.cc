#include "cases/tokens.h"

#include <algorithm>
#include <array>
#include <functional>

namespace warpcheck {
namespace {

size_t through(std::string_view text, std::string_view end, size_t from) {
  const size_t found = text.find(end, from);
  return found == std::string_view::npos ? text.size() : found + end.size();
}

size_t token_size(std::string_view text) {
  if (text.starts_with("//")) return through(text, "\n", 0);
  if (text.starts_with("/*")) return through(text, "*/", 2);
  if (text.starts_with("R\"")) {
    const std::string_view line = text.substr(0, text.substr(0, 20).find_first_of("\r\n")).substr(0, 20);
    return through(text, ")" + std::string(between(line, "\"", "(")) + "\"", 2);
  }
  size_t size = 1;
  if (text[0] == '"' || text[0] == '\'') {
    while (size < text.size() && text[size] != text[0] && text[size] != '\n')
      size += text.substr(size).starts_with("\\\r\n") ? 3 : (text[size] == '\\' ? 2 : 1);
    return std::min(size + 1, text.size());
  }
  if (is_name_char(text[0])) {
    const auto in_number = [&](char c) { return is_digit(text[0]) && (c == '.' || c == '\''); };
    while (size < text.size() && (is_name_char(text[size]) || in_number(text[size]))) ++size;
    return size;
  }
  constexpr std::array pairs = {"::", "->", "==", "!=", "<=", ">=", "<<", ">>", "++", "--"};
  return has(pairs, text.substr(0, 2)) ? 2 : 1;
}

}  // namespace

Strings bare_words(std::string_view text) {
  std::string spaced(text);
  std::ranges::replace_if(spaced, std::not_fn(is_name_char), ' ');
  return words(spaced);
}

bool is_comment(std::string_view token) { return token.starts_with("//") || token.starts_with("/*"); }

std::vector<std::string_view> cpp_tokens(std::string_view source, Comments comments) {
  std::vector<std::string_view> tokens;
  while (!(source = trim(source)).empty()) {
    const std::string_view token = source.substr(0, token_size(source));
    source.remove_prefix(token.size());
    if (comments == Comments::kept || !is_comment(token)) tokens.push_back(token);
  }
  return tokens;
}

}  // namespace warpcheck
