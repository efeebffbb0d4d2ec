// The input is an expected value, a line feed, and an observed one. What the debugger withheld must never pass.
#include <cassert>
#include <cstdint>

#include "values/compare.h"
#include "values/names.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, size_t size) {
  using namespace warpcheck;
  const std::string_view text(reinterpret_cast<const char *>(data), size);
  const std::string_view first = text.substr(0, text.find('\n'));
  const std::string_view second = text.substr(text.find('\n') + 1);
  const bool same = same_type(first, second);
  assert(same || first != second);
  same_function(first, second);
  same_enumerator(first, second);

  const std::optional<Value> expected = parse_value(first);
  const std::optional<Value> observed = expected ? parse_value(second) : std::nullopt;
  if (!expected || !observed) return 0;
  const bool withheld = observed->kind == Value::Kind::absent || observed->kind == Value::Kind::error;
  for (const char *type : {"float", "__half", "unsigned char [4]"}) {
    const auto shape_of = [&](const std::string &) { return Shape{type, 4}; };
    const Comparison comparison = compare_values(*expected, *observed, shape_of);
    assert(comparison.outcome != Outcome::pass || !withheld);
  }
  return 0;
}
