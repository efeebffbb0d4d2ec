#pragma once

#include <map>
#include <set>

#include "base/text.h"

namespace warpcheck {

// A source file that is being rewritten. Every edit refers to the original text.
class SourceText {
 public:
  explicit SourceText(std::string text);
  SourceText(const SourceText &) = delete;
  SourceText &operator=(const SourceText &) = delete;

  struct Line {
    enum class Start {
      statement,  // in a block
      sole_body,  // of an if, an else or a loop without braces
      other,
    };
    Start start = Start::other;
    bool loops = false;           // it holds a loop's header
    bool ends_statement = false;  // with a semicolon
  };
  Line describe(int line) const;

  // `lines` end in a line feed, and may hold #line: the original numbering is restored after them.
  void insert_before(int line, const std::string &lines);
  // Puts `lines` at the top of the file, and of each raw string that has had something inserted.
  void prepend(const std::string &lines);
  void insert_at_start_of_main(const std::string &code);
  void make_members_public();
  // The names that are followed by arguments.
  std::set<std::string> called_names() const;

  std::string rewritten() const;

 private:
  using Tokens = std::vector<std::string_view>;
  size_t offset_of(std::string_view token) const { return token.data() - text_.data(); }
  size_t start_of(int line) const;
  // What is between the brackets of the raw string that holds this offset; empty if none does.
  std::string_view raw_string_at(size_t offset) const;

  std::string text_;
  Tokens tokens_;
  std::vector<size_t> line_starts_;
  std::map<size_t, std::string> insertions_;
  std::map<size_t, size_t> removals_;
};

}  // namespace warpcheck
