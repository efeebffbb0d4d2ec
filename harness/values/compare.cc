#include "values/compare.h"

#include <fmt/format.h>

#include <cmath>

#include "base/text.h"
#include "values/names.h"
#include "values/number.h"

namespace warpcheck {
namespace {

using ValueKind = Value::Kind;

struct ValuePath {
  std::string shown;
  std::string shape;

  ValuePath member(const std::string &name) const {
    return name.empty() || name.starts_with('<') ? *this : ValuePath{shown + "." + name, shape + "." + name};
  }
  ValuePath element(size_t index) const { return {fmt::format("{}[{}]", shown, index), shape + "[0]"}; }
};

// A class's own member hides one of a base or of an anonymous member.
const Value *find_member(const Value &list, const std::string &name) {
  const auto own = std::ranges::find(list.items, name, &Value::name);
  if (own != list.items.end()) return &*own;
  for (const Value &item : list.items) {
    if (!item.name.empty() && !item.name.starts_with('<')) continue;
    if (const Value *inner = find_member(item, name)) return inner;
  }
  return nullptr;
}

std::string without_trailing_nuls(std::string bytes) {
  bytes.erase(bytes.find_last_not_of('\0') + 1);
  return bytes;
}

std::optional<Number> number_in(const Value &value) {
  if (value.kind == ValueKind::character) return parse_number(std::to_string(value.bytes->front() & 0xff));
  return value.kind == ValueKind::scalar ? parse_number(value.text) : std::nullopt;
}

std::optional<char> byte_in(const Value &value) {
  const std::optional<Number> number = number_in(value);
  if (!number || !number->magnitude || number->real < -128 || number->real > 255) return std::nullopt;
  return static_cast<char>(static_cast<int>(number->real));
}

class Comparer {
 public:
  Comparer(const ShapeOf &shape_of, std::optional<double> within) : shape_of_(shape_of), within_(within) {}

  Comparison compare(const Value &expected, const Value &observed, const ValuePath &path) const {
    const auto differs = [&](Outcome outcome) {
      return Comparison{outcome, path.shown, value_text(observed), value_text(expected)};
    };
    if (observed.kind == ValueKind::absent) return differs(Outcome::unavailable);
    if (observed.kind == ValueKind::error) return differs(Outcome::unreadable);
    if (expected.kind == ValueKind::list && observed.kind == ValueKind::list) return lists(expected, observed, path);
    if (expected.kind == ValueKind::list && observed.kind == ValueKind::string) {
      return lists(expected, as_elements(*observed.bytes, path), path);
    }
    if (expected.kind != ValueKind::string) {
      return same_scalar(expected, observed, path) ? Comparison{} : differs(Outcome::wrong);
    }
    if (observed.symbol.starts_with("<error")) return differs(Outcome::unreadable);
    std::optional<std::string> bytes = observed.bytes;
    if (observed.kind == ValueKind::list) {
      bytes.emplace();
      for (const Value &item : observed.items) {
        if (item.kind == ValueKind::absent) return differs(Outcome::unavailable);
        const std::optional<char> byte = byte_in(item);
        if (!byte || !item.name.empty()) return differs(Outcome::wrong);
        *bytes += *byte;
      }
    }
    const bool same = bytes && without_trailing_nuls(*bytes) == without_trailing_nuls(*expected.bytes);
    return same ? Comparison{} : differs(Outcome::wrong);
  }

 private:
  // GDB prints an array of bytes as a string, and leaves its last NUL out.
  Value as_elements(std::string bytes, const ValuePath &path) const {
    const Shape shape = shape_of_(path.shape);
    if (shape.size == bytes.size() + 1) bytes += '\0';
    const bool is_unsigned = contains(shape.type, "unsigned");
    Value list{.kind = ValueKind::list};
    for (const char byte : bytes) {
      list.items.push_back({.text = std::to_string(is_unsigned ? byte & 0xff : static_cast<signed char>(byte))});
    }
    return list;
  }

  Comparison lists(const Value &expected, const Value &observed, const ValuePath &path) const {
    const bool by_name = !expected.items.empty() && !expected.items.front().name.empty();
    if (!by_name && expected.items.size() != observed.items.size()) {
      return {Outcome::wrong, path.shown, count_of(observed.items.size(), "element"),
              count_of(expected.items.size(), "element")};
    }
    const bool is_array = std::ranges::all_of(observed.items, &std::string::empty, &Value::name);
    for (size_t i = 0; i < expected.items.size(); ++i) {
      const Value &wanted = expected.items[i];
      const Value *found = by_name ? find_member(observed, wanted.name) : &observed.items[i];
      if (found == nullptr) return {Outcome::missing, path.member(wanted.name).shown, "absent", value_text(wanted)};
      Comparison result = compare(wanted, *found, is_array && !by_name ? path.element(i) : path.member(found->name));
      if (result.outcome != Outcome::pass) return result;
    }
    return {};
  }

  bool same_scalar(const Value &expected, const Value &observed, const ValuePath &path) const {
    if (expected.kind == ValueKind::character) return byte_in(observed) == expected.bytes->front();
    if (expected.kind != ValueKind::scalar) return false;
    const std::optional<Number> wanted = number_in(expected);
    const std::optional<Number> found = number_in(observed);
    if (!wanted) {
      if (observed.kind != ValueKind::scalar) return false;
      return found ? same_function(expected.text, observed.symbol) : same_enumerator(expected.text, observed.text);
    }
    if (!found) return false;
    if (same_number(*wanted, *found)) return true;
    const long double distance = std::abs(wanted->real - found->real);
    if (within_) return distance <= *within_;
    // Too far apart for rounding to explain, even among subnormal halves.
    if (!(distance <= std::abs(wanted->real) / 2)) return false;
    const std::string type = shape_of_(path.shape).type;
    const std::optional<Number> rounded = round_to_type(*wanted, type);
    return rounded && same_number(*rounded, *round_to_type(*found, type));
  }

  const ShapeOf &shape_of_;
  std::optional<double> within_;
};

}  // namespace

Comparison compare_values(const Value &expected, const Value &observed, const ShapeOf &shape_of,
                          std::optional<double> within) {
  return Comparer(shape_of, within).compare(expected, observed, {});
}

}  // namespace warpcheck
