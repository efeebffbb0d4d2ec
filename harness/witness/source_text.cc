#include "witness/source_text.h"

#include <fmt/format.h>

#include "cases/tokens.h"

namespace warpcheck {
namespace {

int nesting(std::string_view token) {
  return has(std::array{"(", "[", "{"}, token) ? 1 : (has(std::array{")", "]", "}"}, token) ? -1 : 0);
}

bool names_number_type(std::string_view token) {
  return has(std::array{"bool", "char", "short", "int", "long", "unsigned", "signed", "float", "double"}, token) ||
         token.ends_with("_t");
}

}  // namespace

SourceText::SourceText(std::string text) : text_(std::move(text)), line_starts_{0} {
  text_ = std::string(without_bom(text_));
  text_ += '\n';
  tokens_ = cpp_tokens(text_);
  for (size_t i = 0; i < text_.size(); ++i) {
    if (text_[i] == '\n') line_starts_.push_back(i + 1);
  }
}

int SourceText::line_of(size_t offset) const {
  return static_cast<int>(std::ranges::upper_bound(line_starts_, offset) - line_starts_.begin());
}

size_t SourceText::start_of(int line) const { return line_starts_.at(line - 1); }

std::string_view SourceText::raw_string_at(size_t offset) const {
  for (const std::string_view token : tokens_) {
    if (!token.starts_with("R\"") || offset <= offset_of(token) || offset >= offset_of(token) + token.size()) continue;
    const size_t open = token.find('(') + 1;
    return token.substr(open, token.rfind(')') - open);
  }
  return {};
}

SourceText::Line SourceText::describe(int line) const {
  const std::string_view raw = raw_string_at(start_of(line));
  std::string_view previous;
  Tokens own;
  for (const std::string_view token : raw.empty() ? tokens_ : cpp_tokens(raw)) {
    const size_t offset = offset_of(token);
    if (offset >= start_of(line + 1)) break;
    const size_t line_start = start_of(line_of(offset));
    if (trim(std::string_view(text_).substr(line_start, offset + 1 - line_start)).starts_with('#')) continue;
    if (offset >= start_of(line)) {
      own.push_back(token);
    } else {
      previous = token;
    }
  }
  Line found;
  if (own.empty() || has(Tokens{"else", "case", "default", "{"}, own.front())) return found;
  // The body of one branch ends here, but the debugger stops in the next one's condition.
  if (own.front() == "}" && own.size() > 1) return found;
  if (has(Tokens{";", "{", "}", ":"}, previous)) found.start = Line::Start::statement;
  if (has(Tokens{")", "else", "do"}, previous)) found.start = Line::Start::sole_body;
  found.loops = has(own, "for") || has(own, "while");
  found.ends_statement = own.back() == ";";
  return found;
}

void SourceText::insert_before(int line, const std::string &lines) {
  insertions_[start_of(line)] += fmt::format("{}#line {}\n", lines, line);
}

void SourceText::prepend(const std::string &lines) {
  std::set<size_t> tops = {0};
  for (const auto &entry : insertions_) {
    if (const std::string_view raw = raw_string_at(entry.first); !raw.empty()) tops.insert(offset_of(raw));
  }
  for (const size_t top : tops) {
    insertions_[top].insert(0, fmt::format("\n{}#line {}\n", lines, line_of(top)));
  }
}

void SourceText::insert_at_start_of_main(const std::string &code) {
  constexpr std::array<std::string_view, 3> head = {"int", "main", "("};
  const auto brace =
      std::find(std::search(tokens_.begin(), tokens_.end(), head.begin(), head.end()), tokens_.end(), "{");
  if (brace != tokens_.end()) insertions_[offset_of(*brace) + 1] += code;
}

void SourceText::make_members_public() {
  for (size_t i = 0; i + 2 < tokens_.size(); ++i) {
    const bool defines_class = tokens_[i] == "class" && (i == 0 || tokens_[i - 1] != "enum") &&
                               has(Tokens{"{", ":", "final", "<"}, tokens_[i + 2]);
    if (!defines_class && tokens_[i] != "private" && tokens_[i] != "protected") continue;
    insertions_[offset_of(tokens_[i])] += defines_class ? "struct" : "public";
    removals_[offset_of(tokens_[i])] = tokens_[i].size();
  }
}

void SourceText::redirect_calls(std::string_view function, const std::string &wrapper) {
  for (size_t i = 0; i + 1 < tokens_.size(); ++i) {
    if (tokens_[i] != function || tokens_[i + 1] != "(") continue;
    insertions_[offset_of(tokens_[i])] += wrapper;
    removals_[offset_of(tokens_[i])] = function.size();
  }
}

SourceText::Declaration SourceText::declaration_of(std::string_view name, int line) const {
  if (line < 1 || line >= std::ssize(line_starts_)) return {};
  const auto first =
      std::ranges::lower_bound(tokens_, start_of(line), {}, [&](auto token) { return offset_of(token); });
  auto next = std::find(first, tokens_.end(), name);
  if (next == tokens_.end() || offset_of(*next) >= start_of(line + 1)) return {};
  int depth = 0;
  for (++next; next != tokens_.end() && (depth > 0 || *next == "["); ++next) depth += nesting(*next);
  if (next != tokens_.end() && has(Tokens{"=", "{", "(", ":"}, *next)) return {.initialised = true};
  for (; next != tokens_.end() && (depth > 0 || *next != ";"); ++next) depth += nesting(*next);
  if (next == tokens_.end() || depth < 0) return {};
  const size_t end = offset_of(*next) + 1;
  // In the head of a for, the next bracket to close is a round one.
  while (depth >= 0 && ++next != tokens_.end()) depth += nesting(*next);
  return {.end = next != tokens_.end() && *next == "}" ? end : 0};
}

std::vector<std::pair<std::string, int>> SourceText::bare_numbers() const {
  std::vector<std::pair<std::string, int>> found;
  std::vector<bool> in_code = {false};
  bool in_class_head = false;
  for (size_t i = 1; i + 1 < tokens_.size(); ++i) {
    const std::string_view token = tokens_[i];
    const std::string_view previous = tokens_[i - 1];
    if (token == "{") in_code.push_back(previous == ")" || previous == "const" || (in_code.back() && !in_class_head));
    if (token == "}" && in_code.size() > 1) in_code.pop_back();
    in_class_head = has(Tokens{"struct", "class", "union"}, token) || (in_class_head && token != "{" && token != ";");
    if (!in_code.back() || !has(Tokens{";", "{", "}"}, previous) || !names_number_type(token)) continue;
    int depth = 0;
    for (size_t j = i + 1; j + 1 < tokens_.size() && depth >= 0 && !has(Tokens{";", "<", "static"}, tokens_[j]); ++j) {
      const bool declared = depth == 0 && (tokens_[j - 1] == "," || names_number_type(tokens_[j - 1]));
      if (declared && has(Tokens{",", ";"}, tokens_[j + 1]))
        found.emplace_back(tokens_[j], line_of(offset_of(tokens_[j])));
      depth += nesting(tokens_[j]);
    }
  }
  return found;
}

std::set<std::string> SourceText::called_names() const {
  std::set<std::string> names;
  for (size_t i = 1; i < tokens_.size(); ++i) {
    if (tokens_[i] == "(" && is_identifier(tokens_[i - 1])) names.emplace(tokens_[i - 1]);
  }
  return names;
}

std::string SourceText::rewritten() const {
  std::string text;
  size_t next = 0;
  for (const auto &[offset, inserted] : insertions_) {
    text += text_.substr(next, offset - next) + inserted;
    next = offset + (removals_.contains(offset) ? removals_.at(offset) : 0);
  }
  return text + text_.substr(next);
}

std::map<fs::path, SourceText> source_texts(const Case &subject) {
  std::map<fs::path, SourceText> texts;
  for (const fs::path &file : subject.files) texts.try_emplace(file, read_file(file));
  return texts;
}

}  // namespace warpcheck
