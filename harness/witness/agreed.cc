#include "witness/agreed.h"

#include <fmt/format.h>

#include "base/c_string.h"
#include "base/text.h"

namespace warpcheck {
namespace {

// The shortest text that reads back as the same float.
std::string shortest_text(const Value &number) {
  const double real = std::strtod(number.text.c_str(), nullptr);
  if (number.symbol == "float") return fmt::format("{}", static_cast<float>(real));
  return number.symbol.empty() ? number.text : fmt::format("{}", real);
}

Value as_string(const Value &characters) {
  std::string bytes;
  for (const Value &item : characters.items) bytes += static_cast<char>(to_number(item.text).value_or(0));
  bytes.erase(bytes.find_last_not_of('\0') + 1);
  const bool ascii = std::ranges::all_of(bytes, [](char c) { return c == '\n' || (c >= ' ' && c <= '~'); });
  return ascii ? Value{.kind = Value::Kind::string, .text = c_quote(bytes), .name = characters.name} : characters;
}

}  // namespace

std::optional<Value> agreed_value(const Value &outline, const Value &first, const Value &second) {
  if (first.text != second.text || first.items.size() != second.items.size() || first.symbol == "pointer") {
    return std::nullopt;
  }
  if (first.kind != Value::Kind::list) return Value{.text = shortest_text(first), .name = first.name};
  Value agreed{.kind = Value::Kind::list, .name = first.name};
  for (size_t i = 0; i < first.items.size(); ++i) {
    const Value &inner = outline.items.empty() ? outline : outline.items[std::min(i, outline.items.size() - 1)];
    if (std::optional<Value> item = agreed_value(inner, first.items[i], second.items[i])) {
      agreed.items.push_back(std::move(*item));
    } else if (first.items[i].name.empty()) {
      return std::nullopt;
    }
  }
  if (agreed.items.empty()) return std::nullopt;
  return outline.kind == Value::Kind::string ? as_string(agreed) : agreed;
}

}  // namespace warpcheck
