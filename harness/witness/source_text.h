#pragma once

#include <map>
#include <set>

#include "cases/case.h"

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
  // Turns each `function(…)` into `wrapper(…)`.
  void redirect_calls(std::string_view function, const std::string &wrapper);

  struct Declaration {
    bool initialised = false;
    size_t end = 0;  // just past the statement; 0 where no other statement may follow it
  };
  // Of a variable whose name is on that line. One that cannot be found counts as having no initialiser.
  Declaration declaration_of(std::string_view name, int line) const;
  // The names and lines of the locals that are declared as in `int a, b;`.
  std::vector<std::pair<std::string, int>> bare_numbers() const;
  void insert_at(size_t offset, const std::string &code) { insertions_[offset] += code; }

  // The names that are followed by arguments.
  std::set<std::string> called_names() const;

  std::string rewritten() const;

 private:
  using Tokens = std::vector<std::string_view>;
  size_t offset_of(std::string_view token) const { return token.data() - text_.data(); }
  int line_of(size_t offset) const;
  size_t start_of(int line) const;
  // What is between the brackets of the raw string that holds this offset; empty if none does.
  std::string_view raw_string_at(size_t offset) const;

  std::string text_;
  Tokens tokens_;
  std::vector<size_t> line_starts_;
  std::map<size_t, std::string> insertions_;
  std::map<size_t, size_t> removals_;
};

std::map<fs::path, SourceText> source_texts(const Case &subject);

}  // namespace warpcheck
