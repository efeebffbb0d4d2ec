#pragma once

#include "dwarf/entry.h"

namespace warpcheck {

// Nothing stands for void.
using DebugType = std::optional<DebugEntry>;

// A variable's type as it is declared, after its address space if it has one: "@shared int [4]".
std::string declared_type(const DebugEntry &variable);
// Without typedefs, qualifiers and references.
DebugType underlying(DebugType type);
// Outermost first; 0 for one that is unknown.
std::vector<size_t> array_lengths(const DebugEntry &array);
// A class's data members, with those of its bases and of its unnamed members. One that is hidden is left out.
std::vector<DebugEntry> data_members(const DebugType &type);

}  // namespace warpcheck
