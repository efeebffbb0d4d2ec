#pragma once

#include <map>

#include "base/files.h"
#include "base/text.h"

namespace warpcheck {

using Environment = std::map<std::string, std::string>;

Environment current_environment();
// Empty where it is not set.
std::string variable(const Environment &environment, const std::string &name);
// Puts `folder` first in a list such as PATH.
void prepend_folder(Environment &environment, const std::string &name, const fs::path &folder);
// The executable that `name` stands for: itself if it has a slash, and otherwise the first on PATH.
std::optional<fs::path> find_program(const std::string &name, const Environment &environment);

}  // namespace warpcheck
