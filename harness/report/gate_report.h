#pragma once

#include "judge/gate.h"
#include "report/terminal.h"

namespace warpcheck {

// With `all`, no list is cut short.
void print_gate(Console &console, const Gate &gate, bool all);

// Without `all`, it is short enough for a comment on a pull request.
std::string gate_markdown(const Gate &gate, bool all);

// The first line of each file that a gate writes.
constexpr std::string_view gate_mark = "<!-- warpcheck gate -->\n";

// The files for a gate's Markdown and page. Until there is a verdict they say that there is none, so that an earlier
// gate's is never taken for this one's.
class GateFiles {
 public:
  // An empty path is no file. Fails for a file that holds someone else's text.
  GateFiles(fs::path markdown, fs::path html);
  void write(const Gate &gate, bool all) const;

 private:
  fs::path markdown_;
  fs::path html_;
};

}  // namespace warpcheck
