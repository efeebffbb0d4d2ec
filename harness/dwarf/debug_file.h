#pragma once

#include <map>
#include <memory>

#include "base/files.h"
#include "dwarf/entry.h"

namespace warpcheck {

// The function and the blocks around one copy of a line's code, outermost first.
struct Scope {
  std::vector<DebugEntry> blocks;

  // Parameters and locals, innermost first, with none that is hidden.
  std::vector<DebugEntry> variables() const;
  // What `this` points to; in a lambda, its closure.
  std::optional<DebugEntry> object_type() const;
};

// The DWARF of a cubin or of a host program. A file with none is empty.
class DebugFile {
 public:
  explicit DebugFile(const fs::path &file);
  DebugFile(const DebugFile &) = delete;
  DebugFile &operator=(const DebugFile &) = delete;

  // One for each instantiation and each inlined copy that has code on that line of a file of that name.
  std::vector<Scope> scopes_at(const fs::path &file, int line) const;
  // What a name means in a scope: a variable, a member, a global, an enumerator or a function. Several namespaces may
  // each have one, and nvcc does not say which is in reach.
  std::vector<DebugEntry> look_up(const Scope &scope, const std::string &name) const;
  // Those of every function.
  std::vector<DebugEntry> locals() const;

 private:
  struct Block {
    DebugEntry entry;
    std::vector<std::pair<Dwarf_Addr, Dwarf_Addr>> ranges;
  };
  // The innermost function that holds the address, and its blocks that do.
  Scope scope_of(const DebugEntry &unit, Dwarf_Addr address) const;

  std::string image_;
  std::unique_ptr<Elf, int (*)(Elf *)> elf_;
  std::unique_ptr<Dwarf, int (*)(Dwarf *)> dwarf_;
  std::vector<Dwarf_Die> units_;
  // By unit, each before those inside it. Walking a unit again for every line would take quadratic time.
  mutable std::map<Dwarf_Off, std::vector<Block>> blocks_;
};

}  // namespace warpcheck
