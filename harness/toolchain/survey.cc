#include "toolchain/survey.h"

#include "base/error.h"
#include "base/parallel.h"
#include "toolchain/discover.h"

namespace warpcheck {
namespace {

SurveyedToolchain survey_one(const ToolchainPaths &paths) {
  if (!paths.damage.empty()) return {paths, paths.name, "broken", "broken", {paths.damage}};
  SurveyedToolchain entry{paths, paths.name};
  ToolchainIdentity working;
  const auto ask = [&](const fs::path &tool, auto version_of, ToolIdentity &identity) -> std::string {
    try {
      return tool.empty() ? "none" : (identity.version = version_of(paths));
    } catch (const Error &error) {
      entry.troubles.emplace_back(error.what());
      return "broken";
    }
  };
  entry.nvcc = ask(paths.nvcc, nvcc_version, working.nvcc);
  entry.cuda_gdb = ask(paths.cuda_gdb, cuda_gdb_version, working.cuda_gdb);
  const bool versioned = !working.nvcc.version.empty() || !working.cuda_gdb.version.empty();
  if (entry.name.empty()) entry.name = versioned ? name_by_versions(working) : "-";
  return entry;
}

}  // namespace

std::vector<SurveyedToolchain> survey_toolchains() {
  const std::vector<ToolchainPaths> found = discover_toolchains();
  std::vector<SurveyedToolchain> entries(found.size());
  // More threads than cores, so that a tool that hangs holds up no other.
  for_each_index(found.size(), 16, [&](size_t index) { entries[index] = survey_one(found[index]); });
  return entries;
}

}  // namespace warpcheck
