#include "explore/data_type.h"

#include <fmt/format.h>

namespace warpcheck::explore {
namespace {

using TypeKind = DataType::Kind;
using Style = DataType::Style;

constexpr int enumerators = 3;

// A long array is there for its size: the program fills its start, and the language zeroes the rest.
size_t filled_parts(const DataType &type) {
  if (type.kind == TypeKind::array) return type.size > 4 ? 3 : type.size;
  return type.style == Style::overlaid ? 1 : type.parts.size();
}

const DataType &part_of(const DataType &type, size_t index) {
  return type.parts.at(type.kind == TypeKind::array ? 0 : index);
}

bool is_base(const DataType &type, size_t index) { return type.style == Style::derived && index == 0; }

std::string member_name(const DataType &type, size_t index) {
  if (type.style == Style::vector) return {"xyzw"[index]};
  return fmt::format("{}{}", static_cast<char>('a' + index), type.number);
}

std::string enumerator_name(const DataType &type, Cell cell) {
  return fmt::format("E{}{}", type.number, static_cast<char>('a' + cell));
}

void add_leaves(const DataType &type, const std::string &path, std::vector<Leaf> &leaves) {
  if (!type.is_aggregate()) return leaves.push_back({path, &type});
  for (size_t i = 0; i < filled_parts(type); ++i) {
    const std::string step = type.kind == TypeKind::array ? fmt::format("[{}]", i) : "." + member_name(type, i);
    add_leaves(part_of(type, i), is_base(type, i) ? path : path + step, leaves);
  }
}

std::string record_definition(const DataType &type) {
  std::string members;
  for (size_t i = 0; i < type.parts.size(); ++i) {
    if (is_base(type, i)) continue;
    const DataType &part = type.parts[i];
    const bool bit_field = part.kind == TypeKind::scalar && part.size > 0;
    members += declaration(part, member_name(type, i)) + (bit_field ? fmt::format(" : {}; ", part.size) : "; ");
  }
  std::string head = type.style == Style::overlaid ? "union " : "struct ";
  if (type.style == Style::aligned) head += fmt::format("alignas({}) ", type.size);
  if (type.style == Style::packed) head += "__attribute__((packed)) ";
  head += declaration(type);
  if (type.style == Style::derived) head += " : " + declaration(type.parts.front());
  return fmt::format("{} {{ {}}};", head, members);
}

std::string initialiser_from(const DataType &type, const std::function<std::string(size_t)> &key_of, size_t &leaf) {
  if (!type.is_aggregate()) return Leaf{"", &type}.code_from(key_of(leaf++));
  Strings parts;
  for (size_t i = 0; i < filled_parts(type); ++i) parts.push_back(initialiser_from(part_of(type, i), key_of, leaf));
  return "{" + join(parts, ", ") + "}";
}

std::string leaf_text(const DataType &type, Cell cell) {
  return type.kind == TypeKind::enumeration ? enumerator_name(type, cell) : cell_text(*type.scalar, cell);
}

std::string text_from(const DataType &type, const std::vector<Cell> &cells, size_t &leaf) {
  if (!type.is_aggregate()) return leaf_text(type, cells.at(leaf++));
  Strings parts;
  for (size_t i = 0; i < filled_parts(type); ++i) {
    const std::string text = text_from(part_of(type, i), cells, leaf);
    if (is_base(type, i)) {
      parts.push_back(text.substr(1, text.size() - 2));
    } else {
      parts.push_back(type.kind == TypeKind::array ? text : member_name(type, i) + " = " + text);
    }
  }
  if (type.kind == TypeKind::array && std::ssize(parts) < type.size)
    parts.push_back(fmt::format("{} <repeats {} times>", leaf_text(type.parts[0], 0), type.size - parts.size()));
  return "{" + join(parts, ", ") + "}";
}

}  // namespace

std::string Leaf::code_from(const std::string &key) const {
  if (type->kind == TypeKind::enumeration) return fmt::format("{}(({}) % {})", declaration(*type), key, enumerators);
  return code_from_key(*type->scalar, type->size, key);
}

Cell Leaf::cell_from(std::uint32_t key) const {
  return type->kind == TypeKind::enumeration ? key % enumerators : cell_from_key(*type->scalar, type->size, key);
}

std::vector<Leaf> leaves_of(const DataType &type) {
  std::vector<Leaf> leaves;
  add_leaves(type, "", leaves);
  return leaves;
}

std::string declaration(const DataType &type, const std::string &declarator) {
  if (type.kind == TypeKind::array) {
    const bool indirect = declarator.starts_with('&') || declarator.starts_with('*');
    return declaration(type.parts[0], fmt::format("{}[{}]", indirect ? "(" + declarator + ")" : declarator, type.size));
  }
  std::string name(type.scalar->name);
  if (type.kind != TypeKind::scalar) name = fmt::format("{}{}", type.kind == TypeKind::record ? 'S' : 'E', type.number);
  if (type.style == Style::vector) name = fmt::format("{}{}", type.parts[0].scalar->vector_name, type.parts.size());
  return declarator.empty() ? name : name + " " + declarator;
}

Strings definitions(const DataType &type) {
  Strings lines;
  for (const DataType &part : type.parts) std::ranges::move(definitions(part), std::back_inserter(lines));
  if (type.kind == TypeKind::record && type.style != Style::vector) lines.push_back(record_definition(type));
  if (type.kind == TypeKind::enumeration) {
    Strings names;
    for (Cell i = 0; i < enumerators; ++i) names.push_back(enumerator_name(type, i));
    lines.push_back(fmt::format("enum {}{} : {} {{ {} }};", type.style == Style::scoped ? "class " : "",
                                declaration(type), type.scalar->name, join(names, ", ")));
  }
  return lines;
}

std::string initialiser(const DataType &type, const std::function<std::string(size_t)> &key_of) {
  size_t leaf = 0;
  return initialiser_from(type, key_of, leaf);
}

std::string object_text(const DataType &type, const std::vector<Cell> &cells) {
  size_t leaf = 0;
  return text_from(type, cells, leaf);
}

}  // namespace warpcheck::explore
