#include "cases/expression.h"

#include <array>

#include "cases/tokens.h"

namespace warpcheck {
namespace {

constexpr size_t expression_size_limit = 1000;
constexpr std::array type_keywords = {"const", "volatile", "signed", "unsigned", "char", "short", "int",
                                      "long",  "float",    "double", "bool",     "void", "struct"};
constexpr std::array operator_keywords = {"sizeof", "alignof", "static_cast", "reinterpret_cast"};

std::optional<std::string> why_not_one_line(std::string_view text) {
  if (text.size() > expression_size_limit) return "it is longer than " + count_of(expression_size_limit, "character");
  if (std::ranges::any_of(text, [](unsigned char c) { return c < ' ' || c == 0x7f; }))
    return "it holds a line break or another control character";
  if (contains(text, "$")) return "it holds a '$', which would reach GDB's own variables and functions";
  return why_typographic(text);
}

}  // namespace

// This looks at characters, not tokens: GDB's idea of a quote or a comment is not C++'s, and must hide nothing.
std::optional<std::string> why_not_read_only(std::string_view expression) {
  if (auto cause = why_not_one_line(expression)) return cause;
  for (const std::string &word : bare_words(expression)) {
    if (has(std::array{"and_eq", "or_eq", "xor_eq"}, word)) return "it holds an assignment";
  }
  int depth = 0;
  for (size_t i = 0; i < expression.size(); ++i) {
    const char c = expression[i];
    const std::string_view before = expression.substr(0, i);
    const std::string_view rest = expression.substr(i);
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

bool might_call(std::string_view expression) {
  if (expression.find_first_of(";{}\"") != std::string_view::npos) return true;
  if (contains(expression, "<%") || contains(expression, "<:")) return true;  // other spellings of { and [
  std::string_view previous = "(";
  std::string_view before;
  bool has_template = false;
  const auto ends_type = [](std::string_view token) {
    return has(type_keywords, token) || token.ends_with("_t") || token == "*" || token == "&";
  };
  for (const std::string_view token : cpp_tokens(expression)) {
    if (has(std::array{"new", "delete", "throw"}, token)) return true;
    const bool callable =
        (is_identifier(previous) && !has(type_keywords, previous) && !has(operator_keywords, previous)) ||
        previous == "]" || (previous == ")" && !ends_type(before)) || (previous.ends_with('>') && has_template);
    if (token == "(" && callable) return true;
    has_template = has_template || (token == "<" && !has(operator_keywords, previous));
    before = std::exchange(previous, token);
  }
  return false;
}

std::optional<std::string> why_not_a_function(std::string_view name) {
  if (auto cause = why_not_one_line(name)) return cause;
  if (name.find_first_of("'\"\\;") != std::string_view::npos) return "it holds a quote, a backslash or a semicolon";
  if (contains(replace_all(std::string(name), "::", ""), ":")) return "it holds a single colon";
  if (!name.starts_with("::") && !name.starts_with('~') && !name.starts_with("(anonymous") &&
      !is_identifier(name.substr(0, 1)))
    return "it does not start as a name does";
  const Strings parts = words(replace_all(std::string(name), "(", " ("));
  for (size_t i = 1; i < parts.size(); ++i) {
    if (has(std::array{"if", "thread", "task", "inferior", "-force-condition"}, parts[i]))
      return "'" + parts[i] + "' means something else to GDB";
  }
  return std::nullopt;
}

std::optional<std::string> why_typographic(std::string_view code) {
  for (const auto &[mark, plain] : {std::pair{"\u00a0", "a space"},
                                    {"\u2018", "'"},
                                    {"\u2019", "'"},
                                    {"\u201c", "\""},
                                    {"\u201d", "\""},
                                    {"\u2013", "-"},
                                    {"\u2014", "-"},
                                    {"\u2212", "-"}}) {
    if (contains(code, mark))
      return std::string("it holds the typographic '") + mark + "'; did you mean " + plain + "?";
  }
  return std::nullopt;
}

Strings root_names(std::string_view expression) {
  const auto is_keyword = [](std::string_view token) {
    return has(type_keywords, token) || has(operator_keywords, token) ||
           has(std::array{"true", "false", "nullptr"}, token);
  };
  Strings names;
  std::string_view previous;
  bool scoped = false;  // the previous token is a :: that follows a name
  for (const std::string_view token : cpp_tokens(expression)) {
    const bool member = previous == "." || previous == "->" || previous == "@" || scoped;
    if (is_identifier(token) && !member && !is_keyword(token)) names.emplace_back(token);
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
