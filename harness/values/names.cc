#include "values/names.h"

#include <array>
#include <utility>

#include "base/text.h"

namespace warpcheck {
namespace {

Strings type_tokens(std::string_view text) {
  Strings tokens;
  bool in_word = false;
  for (const char c : text) {
    if (in_word && is_name_char(c)) {
      tokens.back() += c;
    } else if (!is_space(c)) {
      tokens.emplace_back(1, c);
    }
    in_word = is_name_char(c) || c == '@';
  }
  return tokens;
}

// Spells a type one way. Qualifiers and the words of an integer type may come in any order, so each run of them (a
// base type, or what follows a *) is sorted and written after the name that it belongs to.
class TypeSpeller {
 public:
  TypeSpeller(std::string_view text, bool keep_spaces) : tokens_(type_tokens(text)), keep_spaces_(keep_spaces) {}

  std::string spell(int depth = 0) {
    std::string text;
    Strings loose;
    while (next_ < tokens_.size()) {
      std::string token = tokens_[next_++];
      if (token == ">" && depth > 0) break;
      if (ignored(token)) continue;
      if (token.starts_with('@') || has(loose_words, token)) {
        loose.push_back(token);
      } else if (token == "<" && depth < 64) {
        text += "<" + spell(depth + 1) + ">";
      } else {
        if (is_digit(token.front())) token.erase(token.find_last_not_of("uUlL") + 1);
        if (!is_name_char(token.front()) && token != ":") text += flush(loose);
        text += token + " ";
      }
    }
    return replace_all(text + flush(loose), "( void )", "( )");
  }

 private:
  static constexpr std::array loose_words = {"const", "volatile", "signed", "unsigned", "short",
                                             "long",  "int",      "char",   "double",   "__int128"};

  bool ignored(const std::string &token) const {
    constexpr std::array noise = {"struct", "class", "union", "enum", "restrict", "__restrict", "__restrict__"};
    return has(noise, token) || (token.starts_with('@') && !keep_spaces_);
  }

  static std::string flush(Strings &loose) {
    if (has(loose, "signed") && !has(loose, "char")) std::ranges::replace(loose, std::string("signed"), "int");
    const bool has_int = std::erase(loose, "int") > 0;
    constexpr std::array imply_int = {"unsigned", "short", "long", "__int128"};
    if (has_int && std::ranges::find_first_of(loose, imply_int) == loose.end()) loose.emplace_back("int");
    std::ranges::sort(loose);
    std::string text;
    for (const std::string &word : std::exchange(loose, {})) text += word + " ";
    return text;
  }

  Strings tokens_;
  bool keep_spaces_;
  size_t next_ = 0;
};

// Drops every bracketed run.
std::string without(std::string_view text, char open, char close) {
  std::string rest;
  int depth = 0;
  for (const char c : text) {
    if (c == open) ++depth;
    if (depth == 0) rest += c;
    if (c == close && depth > 0) --depth;
  }
  return rest;
}

bool ends_with_scoped(const std::string &whole, const std::string &tail) {
  return whole == tail || whole.ends_with("::" + tail);
}

}  // namespace

bool same_type(std::string_view expected, std::string_view observed) {
  const bool keep_spaces = contains(expected, "@");
  return TypeSpeller(expected, keep_spaces).spell() == TypeSpeller(observed, keep_spaces).spell();
}

bool same_function(std::string_view expected, std::string_view observed) {
  const auto bare = [&](std::string_view name) {
    // Optimised code has a copy of a function for each kernel that calls it through a pointer.
    std::string text = without(name.substr(0, name.find(" [clone ")), '(', ')');
    if (!contains(expected, "<")) text = without(text, '<', '>');
    if (text.ends_with(" const")) text.erase(text.rfind(' '));
    if (text.starts_with("void ")) text.erase(0, text.find(' '));
    return join(words(text), "");
  };
  return !observed.empty() && ends_with_scoped(bare(observed), bare(expected));
}

bool same_enumerator(std::string_view expected, std::string_view observed) {
  const std::string wanted = join(words(expected), "");
  const std::string found = join(words(observed), "");
  return ends_with_scoped(found, wanted) || ends_with_scoped(wanted, found);
}

}  // namespace warpcheck
