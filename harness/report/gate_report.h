#pragma once

#include "judge/gate.h"
#include "report/terminal.h"

namespace warpcheck {

// With `all`, no list is cut short.
void print_gate(Console &console, const Gate &gate, bool all);

// Without `all`, it is short enough for a comment on a pull request.
std::string gate_markdown(const Gate &gate, bool all);

// The file for a gate's Markdown. Until there is a verdict it says that there is none, so that an earlier gate's is
// never taken for this one's.
class MarkdownFile {
 public:
  // An empty path is no file. Fails for a file that holds someone else's text.
  explicit MarkdownFile(fs::path path);
  void write(const Gate &gate, bool all) const;

 private:
  fs::path path_;
};

}  // namespace warpcheck
