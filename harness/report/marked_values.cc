#include "report/marked_values.h"

#include <fmt/format.h>

#include "values/value.h"

namespace warpcheck {
namespace {

// Repeats are expanded, so a short text may stand for more than anyone would read.
constexpr size_t marked_text_limit = 8000;

// Only the judge knew the types, so its word on what differs is taken, and the values are not compared again.
struct BlamedPart {
  std::string_view subject;  // such as "grid.cells[2].weight": an expression, and a path in its value
  size_t path_size = 0;
  Value *expected = nullptr;
  Value *observed = nullptr;

  void seek(Value &wanted, Value &found, const std::string &path) {
    if (path.size() > path_size && subject.ends_with(path)) *this = {subject, path.size(), &wanted, &found};
    if (!contains(subject, path)) return;
    const bool by_name = !wanted.items.empty() && !wanted.items.front().name.empty();
    const bool is_array = std::ranges::all_of(found.items, &std::string::empty, &Value::name);
    for (size_t i = 0; i < found.items.size(); ++i) {
      Value &item = found.items[i];
      const bool nameless = item.name.empty() || item.name.starts_with('<');
      const std::string step = is_array && !by_name ? fmt::format("[{}]", i) : (nameless ? "" : "." + item.name);
      const size_t place =
          by_name ? std::ranges::find(wanted.items, item.name, &Value::name) - wanted.items.begin() : i;
      if (place < wanted.items.size()) seek(wanted.items[place], item, path + step);
      if (by_name && nameless) seek(wanted, item, path);
    }
  }
};

void put_marks_around(Value &part) { part = {.text = value_mark + value_text(part) + value_mark, .name = part.name}; }

}  // namespace

std::optional<MarkedValues> mark_difference(const Result &result) {
  if (!result.failed() || !result.expected.starts_with('{')) return std::nullopt;
  std::optional<Value> expected = parse_value(result.expected);
  std::optional<Value> observed = parse_value(result.last.observed);
  if (!expected || !observed) return std::nullopt;
  BlamedPart part{std::string_view(result.message).substr(0, result.message.find(" is "))};
  part.seek(*expected, *observed, "");
  if (part.observed == nullptr) return std::nullopt;
  put_marks_around(*part.expected);
  put_marks_around(*part.observed);
  MarkedValues marked{value_text(*expected), value_text(*observed)};
  if (std::max(marked.expected.size(), marked.observed.size()) > marked_text_limit) return std::nullopt;
  return marked;
}

}  // namespace warpcheck
