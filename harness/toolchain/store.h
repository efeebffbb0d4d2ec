#pragma once

#include <functional>

#include "base/files.h"

// The toolchains that `toolchains add` made, a folder each.
namespace warpcheck {

// The folder, inside a toolchain's own, of a debugger from another release. conda refuses one directly inside.
constexpr const char *separate_debugger = "envs/debugger";

fs::path toolchains_folder();

// True while it is being made, and after a kill that cut that short.
bool is_unfinished(const fs::path &folder);

// Calls `fill` to make the toolchain's folder, and removes the folder again if that throws.
// Returns false, and calls nothing, if the name is taken.
bool store_toolchain(const std::string &name, const std::function<void(const fs::path &)> &fill);

// Of a link, removes the link alone.
void remove_toolchain(const std::string &name);

}  // namespace warpcheck
