#pragma once

#include "triage/failure.h"

namespace warpcheck {

struct BugOptions : TriageOptions {
  std::string out;  // empty for bug-NAME
  bool core = false;
  bool reduce = false;
  bool lines_only = false;
  double reduce_seconds = 600;
  std::string newest;                 // what is known of the newest toolkit; empty to try the script with it
  std::vector<ToolchainPaths> named;  // toolchains that are at hand beside those that are discovered
};

// Fails unless the folder that --out names is new or empty.
void refuse_to_overwrite(const fs::path &out);

// Writes a folder that is ready to file, once its script has been seen to show the fault. Fails if it has not.
void write_bug(const BugOptions &options, const Say &say);
void write_bug_folder(Failure failure, const BugOptions &options, const Say &say);

}  // namespace warpcheck
