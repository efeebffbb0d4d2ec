#pragma once

#include <dwarf.h>
#include <elfutils/libdw.h>

#include <optional>
#include <string>
#include <vector>

namespace warpcheck {

// One DWARF entry, such as a variable, a type or a block. It lasts as long as its DebugFile.
// An inlined copy takes its attributes from the original.
class DebugEntry {
 public:
  explicit DebugEntry(Dwarf_Die die) : die_(die) {}

  int tag() const { return dwarf_tag(&die_); }
  // Empty for none. nvcc mangles the name of a variable or an enumerator in a scope; this is its last part.
  std::string name() const;
  // With the namespaces and classes around it, as far as the DWARF tells them.
  std::string qualified_name() const;
  std::optional<Dwarf_Word> number(int attribute) const;
  bool has(int attribute) const { return dwarf_hasattr_integrate(&die_, attribute) != 0; }
  std::optional<DebugEntry> type() const { return follow(DW_AT_type); }
  std::optional<DebugEntry> follow(int attribute) const;
  std::vector<DebugEntry> children() const;
  // Where its code is: each pair is a first address, and the one past the last.
  std::vector<std::pair<Dwarf_Addr, Dwarf_Addr>> ranges() const;
  // True of a global, a static or a shared variable.
  bool has_fixed_address() const;
  Dwarf_Off offset() const { return dwarf_dieoffset(&die_); }
  std::string declared_in() const;

 private:
  mutable Dwarf_Die die_;  // libdw caches in it
};

}  // namespace warpcheck
