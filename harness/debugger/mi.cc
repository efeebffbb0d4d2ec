#include "debugger/mi.h"

#include "base/c_string.h"
#include "base/text.h"

namespace warpcheck {
namespace {

bool take_char(std::string_view &text, char c) {
  if (!text.starts_with(c)) return false;
  text.remove_prefix(1);
  return true;
}

template <typename Predicate>
std::string take_while(std::string_view &text, Predicate wanted) {
  std::string taken(text.begin(), std::find_if_not(text.begin(), text.end(), wanted));
  text.remove_prefix(taken.size());
  return taken;
}

std::string take_mi_name(std::string_view &text) {
  return take_while(text, [](char c) { return is_name_char(c) || c == '-'; });
}

bool take_string(std::string_view &text, MiValue &value) {
  std::optional<std::string> bytes = text.starts_with('"') ? take_c_literal(text) : std::nullopt;
  if (bytes) value.text = std::move(*bytes);
  return bytes.has_value();
}

bool take_item(std::string_view &text, MiValue &item, int depth) {
  item.name = take_mi_name(text);
  if (depth > 64 || (!item.name.empty() && !take_char(text, '='))) return false;
  const char close = text.starts_with('{') ? '}' : ']';
  if (!take_char(text, '{') && !take_char(text, '[')) return take_string(text, item);
  if (take_char(text, close)) return true;
  do {
    if (!take_item(text, item.items.emplace_back(), depth + 1)) return false;
  } while (take_char(text, ','));
  return take_char(text, close);
}

}  // namespace

const MiValue &MiValue::operator[](std::string_view key) const {
  static const MiValue empty;
  const auto found = std::ranges::find(items, key, &MiValue::name);
  return found == items.end() ? empty : *found;
}

bool MiValue::has(std::string_view key) const { return std::ranges::find(items, key, &MiValue::name) != items.end(); }

std::optional<MiRecord> parse_mi(std::string_view line) {
  line = trim(line);
  MiRecord record{.token = take_while(line, is_digit)};
  if (line.empty() || !contains("^*+=~@&", line.substr(0, 1))) return std::nullopt;
  const bool stream = contains("~@&", line.substr(0, 1));
  record.type = line.front();
  line.remove_prefix(1);
  if (stream) {
    if (!take_string(line, record.body)) return std::nullopt;
  } else {
    record.body.name = take_mi_name(line);
    if (record.body.name.empty()) return std::nullopt;
    while (take_char(line, ',')) {
      if (!take_item(line, record.body.items.emplace_back(), 0)) return std::nullopt;
    }
  }
  if (!line.empty()) return std::nullopt;
  return record;
}

}  // namespace warpcheck
