#include "witness/outline.h"

#include "base/text.h"
#include "cases/tokens.h"

namespace warpcheck {
namespace {

constexpr size_t recorded_size_limit = 65536;

// `indexed` of an array's dimensions have been chosen already.
struct Part {
  DebugType type;
  size_t indexed = 0;
};

Outline outline_part(const Part &part, const std::set<std::string> &doubtful, int depth);

Outline outline_array(const DebugEntry &array, size_t indexed, const std::set<std::string> &doubtful, int depth) {
  const std::vector<size_t> lengths = array_lengths(array);
  const DebugType element = underlying(array.type());
  Outline outline = outline_part({element}, doubtful, depth + 1);
  size_t size = element ? element->number(DW_AT_byte_size).value_or(1) : 1;
  for (size_t i = lengths.size(); i > indexed && !outline.text.empty(); --i) {
    size *= std::min(lengths[i - 1], recorded_size_limit + 1);
    if (size == 0 || size > recorded_size_limit) return {"", "its length is unknown, or it is over 64 KiB"};
    const bool string = i == lengths.size() && element && element->name() == "char";
    outline.text = string ? "\"\"" : "{" + outline.text + "}";
  }
  return outline;
}

Outline outline_class(const DebugEntry &type, const std::set<std::string> &doubtful, int depth) {
  const std::string name = type.name();
  if (has(std::array{"__half", "__nv_bfloat16", "__nv_fp8_e4m3", "__nv_fp8_e5m2"}, name)) return {"0"};
  if (name.starts_with("_Z")) return {"", "it is a lambda"};
  if (doubtful.contains(name.substr(0, name.find('<')))) return {"", "its constructor may leave members unset"};
  Strings items;
  for (const DebugEntry &member : data_members(type)) {
    if (member.has(DW_AT_declaration) || member.name().starts_with('_')) continue;
    const Outline inner = outline_part({member.type()}, doubtful, depth + 1);
    if (!inner.text.empty()) items.push_back(member.name() + " = " + inner.text);
  }
  return items.empty() ? Outline{"", "it has no member that holds a number"} : Outline{"{" + join(items, ", ") + "}"};
}

Outline outline_part(const Part &part, const std::set<std::string> &doubtful, int depth) {
  const DebugType type = underlying(part.type);
  if (!type || depth > 16) return {"", "its type is unknown"};
  Strings names;
  switch (type->tag()) {
    case DW_TAG_base_type: return {"0"};
    case DW_TAG_enumeration_type:
      for (const DebugEntry &enumerator : type->children()) names.push_back(enumerator.name());
      return {names.empty() ? "0" : "(" + join(names, "|") + ")"};
    case DW_TAG_array_type: return outline_array(*type, part.indexed, doubtful, depth);
    case DW_TAG_structure_type:
    case DW_TAG_class_type: return outline_class(*type, doubtful, depth);
    case DW_TAG_union_type: return {"", "it is a union; name the member that is set"};
    default: return {"", "it is an address"};
  }
}

Part pointed_to(const Part &part) {
  const DebugType type = underlying(part.type);
  if (!type) return {};
  const bool more = type->tag() == DW_TAG_array_type && part.indexed + 1 < array_lengths(*type).size();
  return more ? Part{type, part.indexed + 1} : Part{type->type()};
}

Part member_of(const Part &part, std::string_view name) {
  for (const DebugEntry &member : data_members(part.type)) {
    if (member.name() == name) return {member.type()};
  }
  return {};
}

}  // namespace

Outline outline_of(const DebugType &type, const std::set<std::string> &doubtful) {
  return outline_part({type}, doubtful, 0);
}

Outline outline_of(const std::string &expression, const DebugFile &file, const Scope &scope) {
  const std::vector<std::string_view> tokens = cpp_tokens(expression);
  size_t next = 0;
  while (next < tokens.size() && tokens[next] == "*") ++next;
  size_t stars = next;
  const std::vector<DebugEntry> roots =
      next < tokens.size() ? file.look_up(scope, std::string(tokens[next++])) : std::vector<DebugEntry>();
  Part part{roots.empty() ? DebugType() : roots.front().type()};
  while (part.type && next < tokens.size()) {
    const std::string_view token = tokens[next++];
    if (token == "[") {
      for (int depth = 1; depth > 0 && next < tokens.size(); ++next) {
        depth += tokens[next] == "[" ? 1 : (tokens[next] == "]" ? -1 : 0);
      }
      part = pointed_to(part);
    } else if ((token == "." || token == "->") && next < tokens.size()) {
      part = member_of(token == "." ? part : pointed_to(part), tokens[next++]);
    } else {
      part = {};
    }
  }
  for (; stars > 0; --stars) part = pointed_to(part);
  return part.type ? outline_part(part, {}, 0) : Outline{"0"};
}

}  // namespace warpcheck
