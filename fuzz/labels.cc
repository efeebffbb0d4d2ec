// A label is on the line that it is said to be on, and stays there when Windows saves the source.
#include "cases/labels.h"

#include <cassert>
#include <cstdint>

#include "base/text.h"
#include "cases/expression.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, size_t size) {
  using namespace warpcheck;
  const std::string_view source(reinterpret_cast<const char *>(data), size);
  const Strings lines = split(source, '\n');
  const auto labels = find_labels(source);
  for (const auto &[name, line] : labels) assert(contains(lines.at(line - 1), "@" + name));
  if (!contains(source, "\r") && without_bom(source) == source) {
    assert(find_labels("\xef\xbb\xbf" + replace_all(std::string(source), "\n", "\r\n")) == labels);
  }
  // Expressions go through the same tokeniser.
  if (!why_not_read_only(source)) {
    assert(lines.size() == 1 && !contains(source, "$"));
    root_names(source);
  }
  return 0;
}
