#pragma once

#include <map>

#include "base/files.h"
#include "toolchain/identity.h"

// manifest.json. Every path in it but `built_in` is relative to the bundle.
namespace warpcheck {

struct BundledCase {
  std::string name;
  std::string source;
  std::string xml;
};

struct BundledProgram {
  std::string outcome;
  std::string log;
  std::string file;
  std::string built_in;
  Strings libraries;
};

struct Manifest {
  int format = 1;
  ToolchainIdentity toolchain;
  std::vector<BundledCase> cases;
  BundledCase probe;
  Strings flag_sets;
  Strings flag_set_files;
  Strings known_fault_files;
  std::map<std::string, BundledProgram> programs;
  std::map<std::string, std::string> hashes;  // of every other file
};

std::string manifest_text(const Manifest &manifest);
// Fails unless the manifest and every file that it names are whole, and inside `folder`.
Manifest read_manifest(const fs::path &folder);

}  // namespace warpcheck
