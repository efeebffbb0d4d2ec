#pragma once

#include "process/environment.h"
#include "toolchain/identity.h"

namespace warpcheck {

// Where a toolchain's programs are. Nothing has been run yet.
struct ToolchainPaths {
  std::string name;                  // one that the user gave; empty to go by the versions
  std::string found_in;              // such as "PATH"
  fs::path nvcc;                     // empty where nothing is compiled
  fs::path cuda_gdb;                 // empty where nothing is debugged
  fs::path host_compiler;            // empty for nvcc's own choice
  std::optional<Environment> saved;  // the environment that it runs in, if it has its own
  std::string damage;                // why its saved file cannot be read; empty if it can
};

struct Toolchain {
  ToolchainPaths paths;
  ToolchainIdentity identity;
  fs::path home;                          // the toolkit's folder that has include/
  std::vector<fs::path> library_folders;  // the toolkit's, stubs included
  std::vector<fs::path> search_folders;   // where the compilers look for headers and libraries
  Environment build_environment;
  Environment debug_environment;
};

// Asks each tool what it is. Fails, with the tool's own words, for one that does not run.
Toolchain identify_toolchain(const ToolchainPaths &paths);

// The tool's full version, or "unknown". Each fails if the tool does not run.
std::string nvcc_version(const ToolchainPaths &paths);
std::string cuda_gdb_version(const ToolchainPaths &paths);
// What the debugger and its programs run in.
Environment debugger_surroundings(const ToolchainPaths &paths);
// "13.0" for "13.0.88".
std::string major_minor(const std::string &version);
// "13.0", or "13.0+gdb13.2" for a mixed pair.
std::string name_by_versions(const ToolchainIdentity &identity);

}  // namespace warpcheck
