#pragma once

#include "toolchain/toolchain.h"

namespace warpcheck {

// The tools of one toolkit's folder, or of its bin folder. Either may be absent.
ToolchainPaths toolchain_in(const fs::path &folder, std::string found_in);
// The program that the user gave to `option`.
fs::path named_program(const std::string &given, std::string_view option);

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
