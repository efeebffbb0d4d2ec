#pragma once

#include <cstdint>

#include "base/files.h"
#include "base/text.h"

namespace warpcheck {

// 32 hex digits of XXH3. They tell contents apart; they are no defence against a forger.
std::string hash_text(std::string_view text);
std::string hash_parts(const Strings &parts);
// "absent" for no file. Remembered for as long as the file's inode, size and change time stay the same.
std::string hash_file(const fs::path &path);
// The same on every machine and in every release.
std::uint64_t stable_number(std::string_view text);

}  // namespace warpcheck
