#include "cases/expression.h"

#include "cases/tokens.h"

namespace warpcheck {

// This looks at characters, not tokens: GDB's idea of a quote or a comment is not C++'s, and must hide nothing.
std::optional<std::string> why_not_read_only(std::string_view expression) {
  if (expression.size() > 1000) return "it is longer than 1000 characters";
  int depth = 0;
  for (size_t i = 0; i < expression.size(); ++i) {
    const char c = expression[i];
    const std::string_view before = expression.substr(0, i);
    const std::string_view rest = expression.substr(i);
    if ((c >= 0 && c < ' ') || c == '\x7f') return "it holds a line break or another control character";
    if (c == '$') return "it holds a '$', which would reach GDB's own variables and functions";
    if (rest.starts_with("++") || rest.starts_with("--")) return "it holds ++ or --";
    if (rest.starts_with("==") && !before.ends_with('<') && !before.ends_with('>') && !before.ends_with('!')) {
      ++i;
    } else if (c == '=') {
      const bool compares = before.ends_with('!') || (before.ends_with('<') && !before.ends_with("<<")) ||
                            (before.ends_with('>') && !before.ends_with(">>"));
      if (!compares) return "it holds an assignment";
    }
    depth += c == '(' ? 1 : (c == ')' ? -1 : 0);
    if (depth < 0) break;
  }
  if (depth != 0) return "its parentheses do not match";
  return std::nullopt;
}

Strings root_names(std::string_view expression) {
  constexpr std::array keywords = {"sizeof",   "alignof", "const",   "volatile",    "signed",
                                   "unsigned", "char",    "short",   "int",         "long",
                                   "float",    "double",  "bool",    "void",        "true",
                                   "false",    "struct",  "nullptr", "static_cast", "reinterpret_cast"};
  Strings names;
  std::string_view previous;
  bool scoped = false;  // the previous token is a :: that follows a name
  for (const std::string_view token : cpp_tokens(expression)) {
    const bool member = previous == "." || previous == "->" || previous == "@" || scoped;
    if (is_identifier(token) && !member && !has(keywords, token)) names.emplace_back(token);
    scoped = token == "::" && (is_identifier(previous) || previous == ">");
    previous = token;
  }
  return names;
}

bool is_built_in(std::string_view name) {
  return has(std::array{"threadIdx", "blockIdx", "blockDim", "gridDim", "warpSize", "clusterIdx", "clusterDim"}, name);
}

std::string compact_expression(std::string_view expression) {
  std::string text;
  for (const std::string &word : words(expression)) {
    if (!text.empty() && is_name_char(text.back()) && is_name_char(word.front())) text += ' ';
    text += word;
  }
  return text;
}

}  // namespace warpcheck
