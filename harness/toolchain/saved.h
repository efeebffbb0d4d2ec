#pragma once

#include "toolchain/discover.h"

// Toolchains that are saved with the environment that they run in, as environment modules leave it.
namespace warpcheck {

struct SavedToolchain {
  ToolchainIdentity identity;
  fs::path file;
  Strings secrets;  // the variables that were left out for looking like one
};

// Saves the tools that `request` names, or else those that are loaded. The variables in `keep` are saved whatever they
// look like. Fails, and saves nothing, unless the tools work in what is saved.
SavedToolchain save_toolchain(const std::string &name, const ToolchainRequest &request, const Strings &keep);

bool is_saved_toolchain(const fs::path &folder);
// A file that cannot be read gives a toolchain with only its name and its damage.
ToolchainPaths read_saved_toolchain(const fs::path &folder);

}  // namespace warpcheck
