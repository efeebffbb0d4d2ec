#pragma once

#include <functional>
#include <string>

namespace warpcheck {

// Installs a release ("12.4", or "latest") from conda-forge, unless it is there already. Returns the toolchain's name.
// `say` gets a line for each step.
std::string install_toolchain(const std::string &version, const std::function<void(const std::string &)> &say);

}  // namespace warpcheck
