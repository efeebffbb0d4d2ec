#include "report/markdown.h"

#include <fmt/format.h>

#include "base/text.h"

namespace warpcheck {
namespace {

// The fewest backquotes, from `least` up, that the text does not hold.
std::string fence_for(std::string_view text, size_t least) {
  std::string fence(least, '`');
  while (contains(text, fence)) fence += '`';
  return fence;
}

}  // namespace

std::string prose(std::string_view text) {
  std::string escaped;
  for (const char c : join(words(printable(text)), " ")) {
    if (contains("\\`*_[]<>|&~", {&c, 1})) escaped += '\\';
    escaped += c;
  }
  return escaped;
}

std::string code_span(std::string_view text) {
  const std::string fence = fence_for(text, 1);
  return fmt::format("{0}{1}{2}{1}{0}", fence, fence.size() > 1 ? " " : "", text);
}

std::string fenced(std::string_view text, std::string_view language) {
  return fmt::format("{0}{1}\n{2}\n{0}\n", fence_for(text, 3), language, printable(trim(text), 100'000));
}

}  // namespace warpcheck
