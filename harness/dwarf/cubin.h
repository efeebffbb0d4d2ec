#pragma once

#include <string>

namespace warpcheck {

// In a cubin every function starts at address 0, and only relocations tell which one an address in the DWARF is in.
// This gives each function a range of its own, and applies them. Any other file is left as it is.
void relocate_cubin(std::string &image);

}  // namespace warpcheck
