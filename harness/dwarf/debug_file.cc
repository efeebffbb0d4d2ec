#include "dwarf/debug_file.h"

#include <functional>
#include <set>

#include "base/text.h"
#include "dwarf/cubin.h"
#include "dwarf/types.h"

namespace warpcheck {
namespace {

using Entries = std::vector<DebugEntry>;

bool is_function(const DebugEntry &entry) {
  return entry.tag() == DW_TAG_subprogram || entry.tag() == DW_TAG_inlined_subroutine;
}

// Visits all below `parent`, depth first. `visit` says whether to look inside an entry.
void walk(const DebugEntry &parent, const std::function<bool(const DebugEntry &)> &visit) {
  for (const DebugEntry &child : parent.children()) {
    if (visit(child)) walk(child, visit);
  }
}

std::set<Dwarf_Addr> addresses_of(Dwarf_Die unit, const fs::path &file, int line) {
  std::set<Dwarf_Addr> addresses;
  Dwarf_Lines *rows = nullptr;
  size_t count = 0;
  if (dwarf_getsrclines(&unit, &rows, &count) != 0) return addresses;
  for (size_t i = 0; i < count; ++i) {
    Dwarf_Line *row = dwarf_onesrcline(rows, i);
    int number = 0;
    dwarf_lineno(row, &number);
    if (number != line) continue;
    bool past_end = false;
    Dwarf_Addr address = 0;
    dwarf_lineendsequence(row, &past_end);
    dwarf_lineaddr(row, &address);
    if (past_end) continue;
    const char *source = dwarf_linesrc(row, nullptr, nullptr);
    if (source != nullptr && fs::path(source).filename() == file.filename()) addresses.insert(address);
  }
  return addresses;
}

}  // namespace

Entries Scope::variables() const {
  constexpr std::array kinds = {DW_TAG_variable, DW_TAG_formal_parameter, DW_TAG_template_value_parameter};
  Entries found;
  for (auto block = blocks.rbegin(); block != blocks.rend(); ++block) {
    for (const DebugEntry &child : block->children()) {
      if (!has(kinds, child.tag()) || std::ranges::count(found, child.name(), &DebugEntry::name) > 0) continue;
      found.push_back(child);
    }
  }
  return found;
}

std::optional<DebugEntry> Scope::object_type() const {
  for (const DebugEntry &variable : variables()) {
    const DebugType pointer = underlying(variable.type());
    if (variable.name() == "this" && pointer) return underlying(pointer->type());
  }
  return std::nullopt;
}

DebugFile::DebugFile(const fs::path &file)
    : image_(read_file(file)), elf_(nullptr, elf_end), dwarf_(nullptr, dwarf_end) {
  [[maybe_unused]] static const unsigned started = elf_version(EV_CURRENT);
  relocate_cubin(image_);
  elf_.reset(elf_memory(image_.data(), image_.size()));
  if (elf_) dwarf_.reset(dwarf_begin_elf(elf_.get(), DWARF_C_READ, nullptr));
  Dwarf_CU *unit = nullptr;
  Dwarf_Die die;
  while (dwarf_ && dwarf_get_units(dwarf_.get(), unit, &unit, nullptr, nullptr, &die, nullptr) == 0) {
    units_.push_back(die);
  }
}

Scope DebugFile::scope_of(const DebugEntry &unit, Dwarf_Addr address) const {
  const auto [place, is_new] = blocks_.try_emplace(unit.offset());
  std::vector<Block> &blocks = place->second;
  if (is_new) {
    walk(unit, [&](const DebugEntry &entry) {
      if (is_function(entry) || entry.tag() == DW_TAG_lexical_block) blocks.push_back({entry, entry.ranges()});
      return true;
    });
  }
  // None is passed over: a local class's functions lie outside the code of the function that they are described in.
  const auto holds = [&](const auto &range) { return range.first <= address && address < range.second; };
  Scope scope;
  for (const Block &block : blocks) {
    if (std::ranges::none_of(block.ranges, holds)) continue;
    if (is_function(block.entry)) scope.blocks.clear();
    scope.blocks.push_back(block.entry);
  }
  return scope;
}

std::vector<Scope> DebugFile::scopes_at(const fs::path &file, int line) const {
  std::vector<Scope> scopes;
  std::set<Dwarf_Off> functions;
  for (const Dwarf_Die &unit : units_) {
    // A debugger stops at the lowest address in each function.
    for (const Dwarf_Addr address : addresses_of(unit, file, line)) {
      Scope scope = scope_of(DebugEntry(unit), address);
      if (functions.insert(scope.blocks.empty() ? 0 : scope.blocks.front().offset()).second) {
        scopes.push_back(std::move(scope));
      }
    }
  }
  return scopes;
}

Entries DebugFile::look_up(const Scope &scope, const std::string &name) const {
  for (const Entries &entries : {scope.variables(), data_members(scope.object_type())}) {
    const auto found = std::ranges::find(entries, name, &DebugEntry::name);
    if (found != entries.end()) return {*found};
  }
  Entries found;
  const auto consider = [&](const DebugEntry &entry) {
    const bool constant = entry.tag() == DW_TAG_member && entry.has(DW_AT_declaration);
    const bool global = has(std::array{DW_TAG_variable, DW_TAG_enumerator, DW_TAG_subprogram}, entry.tag());
    if ((constant || global) && entry.name() == name) found.push_back(entry);
    return !is_function(entry) && entry.tag() != DW_TAG_lexical_block;
  };
  for (const DebugEntry &block : scope.blocks) walk(block, consider);
  for (const Dwarf_Die &unit : units_) walk(DebugEntry(unit), consider);
  return found;
}

Entries DebugFile::locals() const {
  Entries found;
  for (const Dwarf_Die &unit : units_) {
    walk(DebugEntry(unit), [&](const DebugEntry &entry) {
      if (!is_function(entry) && entry.tag() != DW_TAG_lexical_block) return true;
      std::ranges::copy_if(entry.children(), std::back_inserter(found),
                           [](const DebugEntry &child) { return child.tag() == DW_TAG_variable; });
      return true;
    });
  }
  return found;
}

}  // namespace warpcheck
