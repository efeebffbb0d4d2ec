#include "dwarf/entry.h"

#include <boost/core/demangle.hpp>
#include <memory>

namespace warpcheck {

std::string DebugEntry::name() const {
  const char *given = dwarf_diename(&die_);
  if (given == nullptr) return "";
  const bool may_be_mangled = tag() == DW_TAG_variable || tag() == DW_TAG_enumerator;
  if (!may_be_mangled || !std::string_view(given).starts_with("_Z")) return given;
  const std::string whole = boost::core::demangle(given);
  return whole.substr(whole.rfind(':') + 1);
}

std::string DebugEntry::qualified_name() const {
  Dwarf_Die *scopes = nullptr;
  const int count = dwarf_getscopes_die(&die_, &scopes);
  const std::unique_ptr<Dwarf_Die, decltype(&std::free)> owner(scopes, std::free);
  std::string whole = name();
  for (int i = 1; i < count; ++i) {
    const DebugEntry scope(scopes[i]);
    const int kind = scope.tag();
    if (kind != DW_TAG_namespace && kind != DW_TAG_structure_type && kind != DW_TAG_class_type) break;
    if (!scope.name().empty()) whole.insert(0, scope.name() + "::");
  }
  return whole;
}

std::optional<Dwarf_Word> DebugEntry::number(int attribute) const {
  Dwarf_Attribute found;
  Dwarf_Word value = 0;
  if (dwarf_formudata(dwarf_attr_integrate(&die_, attribute, &found), &value) != 0) return std::nullopt;
  return value;
}

std::optional<DebugEntry> DebugEntry::follow(int attribute) const {
  Dwarf_Attribute found;
  Dwarf_Die target;
  if (dwarf_formref_die(dwarf_attr_integrate(&die_, attribute, &found), &target) == nullptr) return std::nullopt;
  return DebugEntry(target);
}

std::vector<DebugEntry> DebugEntry::children() const {
  std::vector<DebugEntry> all;
  Dwarf_Die child;
  for (int status = dwarf_child(&die_, &child); status == 0; status = dwarf_siblingof(&child, &child)) {
    all.emplace_back(child);
  }
  return all;
}

std::vector<std::pair<Dwarf_Addr, Dwarf_Addr>> DebugEntry::ranges() const {
  std::vector<std::pair<Dwarf_Addr, Dwarf_Addr>> found;
  Dwarf_Addr base = 0;
  Dwarf_Addr first = 0;
  Dwarf_Addr end = 0;
  for (ptrdiff_t next = 0; (next = dwarf_ranges(&die_, next, &base, &first, &end)) > 0;) found.emplace_back(first, end);
  return found;
}

bool DebugEntry::has_fixed_address() const {
  // nvcc gives a local an address too, in the local space.
  constexpr Dwarf_Word local_space = 6;
  Dwarf_Attribute location;
  Dwarf_Block block;
  if (dwarf_formblock(dwarf_attr(&die_, DW_AT_location, &location), &block) != 0 || block.length == 0) return false;
  return block.data[0] == DW_OP_addr && number(DW_AT_address_class) != local_space;
}

std::string DebugEntry::declared_in() const {
  const char *file = dwarf_decl_file(&die_);
  return file == nullptr ? "" : file;
}

}  // namespace warpcheck
