#include "dwarf/types.h"

#include <fmt/format.h>

#include <map>

#include "base/text.h"

namespace warpcheck {
namespace {

// Faulty DWARF may hold a cycle.
constexpr int type_depth_limit = 64;

int tag_of(const DebugType &type) { return type ? type->tag() : 0; }

std::string spell(const DebugType &type, const std::string &declarator, int depth);

std::string spell_pointer(const DebugEntry &pointer, const std::string &declarator, int depth) {
  const int kind = pointer.tag();
  const std::string inner =
      (kind == DW_TAG_pointer_type ? "*" : (kind == DW_TAG_reference_type ? "&" : "&&")) + declarator;
  DebugType target = pointer.type();
  for (int i = 0; i < 2 && target && has(std::array{DW_TAG_const_type, DW_TAG_volatile_type}, target->tag()); ++i) {
    target = target->type();
  }
  const bool brackets = tag_of(target) == DW_TAG_array_type || tag_of(target) == DW_TAG_subroutine_type;
  return spell(pointer.type(), brackets ? "(" + inner + ")" : inner, depth + 1);
}

std::string spell(const DebugType &type, const std::string &declarator, int depth) {
  const auto named = [&](const std::string &name) { return std::string(trim(name + " " + declarator)); };
  if (!type || depth > type_depth_limit) return named("void");
  const DebugType target = type->type();
  Strings parts;
  switch (type->tag()) {
    case DW_TAG_pointer_type:
    case DW_TAG_reference_type:
    case DW_TAG_rvalue_reference_type: return spell_pointer(*type, declarator, depth);
    case DW_TAG_restrict_type: return spell(target, declarator, depth + 1);
    case DW_TAG_const_type:
    case DW_TAG_volatile_type: {
      const std::string word = type->tag() == DW_TAG_const_type ? "const" : "volatile";
      if (tag_of(underlying(target)) == DW_TAG_pointer_type && tag_of(target) != DW_TAG_typedef) {
        return spell(target, " " + word + " " + declarator, depth + 1);
      }
      const std::string rest = spell(target, declarator, depth + 1);
      return rest.starts_with(word + " ") ? rest : word + " " + rest;
    }
    case DW_TAG_array_type:
      for (const size_t length : array_lengths(*type))
        parts.push_back(length == 0 ? "[]" : fmt::format("[{}]", length));
      return spell(target, declarator + join(parts, ""), depth + 1);
    case DW_TAG_subroutine_type:
      for (const DebugEntry &parameter : type->children()) parts.push_back(spell(parameter.type(), "", depth + 1));
      return spell(target, declarator + "(" + join(parts, ", ") + ")", depth + 1);
    default: return named(type->qualified_name());
  }
}

void gather_members(const DebugType &type, int depth, std::vector<DebugEntry> &members) {
  if (!type || depth > type_depth_limit) return;
  std::vector<DebugEntry> inner;
  for (const DebugEntry &child : type->children()) {
    const bool member = child.tag() == DW_TAG_member || child.tag() == DW_TAG_variable;
    // nvcc also writes a base as a member with such a name.
    const bool unnamed = child.name().empty() || child.name().starts_with("__b_") || child.name().starts_with("__v_");
    if (child.tag() == DW_TAG_inheritance || (member && unnamed)) {
      inner.push_back(child);
    } else if (member && std::ranges::count(members, child.name(), &DebugEntry::name) == 0) {
      members.push_back(child);
    }
  }
  for (const DebugEntry &part : inner) {
    // A closure holds the `this` that it captured as a pointer with no name.
    const DebugType held = underlying(part.type());
    gather_members(held && held->tag() == DW_TAG_pointer_type ? underlying(held->type()) : held, depth + 1, members);
  }
}

}  // namespace

std::string declared_type(const DebugEntry &variable) {
  static const std::map<Dwarf_Word, std::string> spaces = {
      {4, "@constant "}, {5, "@global "}, {6, "@local "}, {8, "@shared "}};
  const auto space = spaces.find(variable.number(DW_AT_address_class).value_or(0));
  return (space == spaces.end() ? "" : space->second) + spell(variable.type(), "", 0);
}

DebugType underlying(DebugType type) {
  constexpr std::array wrappers = {DW_TAG_typedef,       DW_TAG_const_type,     DW_TAG_volatile_type,
                                   DW_TAG_restrict_type, DW_TAG_reference_type, DW_TAG_rvalue_reference_type};
  for (int depth = 0; type && depth < type_depth_limit && has(wrappers, type->tag()); ++depth) type = type->type();
  return type;
}

std::vector<size_t> array_lengths(const DebugEntry &array) {
  std::vector<size_t> lengths;
  for (const DebugEntry &range : array.children()) {
    const auto last = range.number(DW_AT_upper_bound);
    lengths.push_back(range.number(DW_AT_count).value_or(last ? *last + 1 : 0));
  }
  return lengths;
}

std::vector<DebugEntry> data_members(const DebugType &type) {
  std::vector<DebugEntry> members;
  gather_members(underlying(type), 0, members);
  return members;
}

}  // namespace warpcheck
