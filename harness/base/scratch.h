#pragma once

#include <string>

namespace warpcheck {

// How the names of this process's temporary folders start, and those of no other.
const std::string &scratch_prefix();

// Fails if the disk of temporary files is all but full. Tools then fail in ways that look like faults of their own.
void require_scratch_room();

}  // namespace warpcheck
