#include "base/coordinates.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.h"

namespace warpcheck {

std::optional<Dim3> parse_dim3(std::string_view text, std::uint32_t rest) {
  text = trim(text);
  if (text.starts_with('(') && text.ends_with(')')) text = text.substr(1, text.size() - 2);
  const Strings parts = split(text, ',');
  if (parts.size() > 3) return std::nullopt;
  Dim3 dim{rest, rest, rest};
  for (size_t axis = 0; axis < parts.size(); ++axis) {
    const auto number = to_number<std::uint32_t>(parts[axis]);
    if (!number) return std::nullopt;
    dim[axis] = *number;
  }
  return dim;
}

std::string dim3_text(const Dim3 &dim, std::uint32_t rest) {
  size_t axes = 3;
  while (axes > 1 && dim[axes - 1] == rest) --axes;
  return fmt::format("{}", fmt::join(dim.begin(), dim.begin() + axes, ","));
}

std::string focus_text(const Focus &focus) {
  return fmt::format("block {}, thread {}", dim3_text(focus.block), dim3_text(focus.thread));
}

}  // namespace warpcheck
