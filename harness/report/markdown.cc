#include "report/markdown.h"

#include <fmt/format.h>

#include "base/text.h"

namespace warpcheck {

std::string prose(std::string_view text) {
  std::string escaped;
  for (const char c : join(words(printable(text)), " ")) {
    if (contains("\\`*_[]<>|&~", {&c, 1})) escaped += '\\';
    escaped += c;
  }
  return escaped;
}

std::string fenced(std::string_view text, std::string_view language) {
  std::string fence = "```";
  while (contains(text, fence)) fence += '`';
  return fmt::format("{0}{1}\n{2}\n{0}\n", fence, language, printable(trim(text), 100'000));
}

}  // namespace warpcheck
