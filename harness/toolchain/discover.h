#pragma once

#include "toolchain/toolchain.h"

namespace warpcheck {

// Where `toolchains add` keeps them, a folder each.
fs::path toolchains_folder();

// Every toolchain on this machine, the default first. One may lack its compiler or its debugger.
std::vector<ToolchainPaths> discover_toolchains();

// What the command line says.
struct ToolchainRequest {
  Strings names;  // names, versions or folders
  std::string nvcc;
  std::string cuda_gdb;
  std::string host_compiler;
  bool needs_compiler = true;
  bool needs_debugger = true;
};

// One toolchain for each name, or the default. One with no debugger of its own borrows the first that is found.
std::vector<ToolchainPaths> resolve_toolchains(const ToolchainRequest &request);

}  // namespace warpcheck
