#include "toolchain/discover.h"

#include <glob.h>

#include "base/error.h"
#include "base/version.h"
#include "toolchain/saved.h"
#include "toolchain/store.h"

namespace warpcheck {
namespace {

// Newest first, where the names hold versions.
std::vector<fs::path> matching_folders(const fs::path &parent, const std::string &pattern) {
  glob_t matches{};
  std::string escaped;
  for (const char c : parent.string()) escaped += contains("*?[\\", {&c, 1}) ? std::string{'\\', c} : std::string{c};
  glob((escaped + "/" + pattern).c_str(), GLOB_ONLYDIR, nullptr, &matches);
  std::vector<fs::path> folders(matches.gl_pathv, matches.gl_pathv + matches.gl_pathc);
  globfree(&matches);
  std::ranges::sort(folders, [](const fs::path &a, const fs::path &b) { return strverscmp(a.c_str(), b.c_str()) > 0; });
  return folders;
}

std::vector<fs::path> conda_environments(const Environment &environment) {
  const fs::path home = variable(environment, "HOME");
  std::vector<fs::path> folders = {variable(environment, "CONDA_PREFIX")};
  for (const std::string &line : split(read_head(home / ".conda/environments.txt", mebibyte).value_or(""), '\n')) {
    folders.emplace_back(trim(line));
  }
  for (const fs::path &root : {fs::path(variable(environment, "MAMBA_ROOT_PREFIX")), home / "micromamba",
                               home / ".conda", home / "miniforge3", home / "miniconda3", home / "anaconda3"}) {
    if (!root.empty()) std::ranges::copy(matching_folders(root, "envs/*"), std::back_inserter(folders));
  }
  return folders;
}

// By its name if one has it, and otherwise by the version of one of its tools.
std::optional<ToolchainPaths> known_as(const std::string &name, const std::vector<ToolchainPaths> &found,
                                       fs::path ToolchainPaths::*tool) {
  const auto has_version = [&](const ToolchainPaths &paths) {
    try {
      const auto version = tool == &ToolchainPaths::nvcc ? nvcc_version : cuda_gdb_version;
      return !(paths.*tool).empty() && VersionSet::parse(name)->holds(version(paths));
    } catch (const Error &) {
      return false;  // a broken toolchain that was not asked for is no reason to stop
    }
  };
  auto match =
      std::ranges::find_if(found, [&](auto &paths) { return !name.empty() && lower(paths.name) == lower(name); });
  if (match == found.end() && !parse_version(name).empty()) match = std::ranges::find_if(found, has_version);
  if (match == found.end()) return std::nullopt;
  if (!match->damage.empty()) fail("{}", match->damage);
  return *match;
}

// "13.0+gdb13.2" or "gdb13.2", as results and the list call a mixed pair and a lone debugger.
std::optional<ToolchainPaths> known_pair(const std::string &name, const std::vector<ToolchainPaths> &found) {
  if (name.starts_with("gdb")) return known_as(name.substr(3), found, &ToolchainPaths::cuda_gdb);
  const size_t plus = name.find("+gdb");
  if (plus == std::string::npos) return std::nullopt;
  std::optional<ToolchainPaths> pair = known_as(name.substr(0, plus), found, &ToolchainPaths::nvcc);
  const std::optional<ToolchainPaths> debugger = known_as(name.substr(plus + 4), found, &ToolchainPaths::cuda_gdb);
  if (!pair || !debugger || debugger->cuda_gdb.empty()) return std::nullopt;
  pair->cuda_gdb = debugger->cuda_gdb;
  pair->name = name;
  return pair;
}

ToolchainPaths toolchain_called(const std::string &name, const std::vector<ToolchainPaths> &found) {
  if (const auto paths = known_as(name, found, &ToolchainPaths::nvcc)) return *paths;
  if (const auto paths = known_pair(name, found)) return *paths;
  Strings names;
  for (const ToolchainPaths &paths : found) names.push_back(paths.name);
  if (!fs::is_directory(name)) {
    fail(
        "no toolchain is called '{}'{}\n`warpcheck toolchains` lists them, and `warpcheck toolchains add` installs "
        "one.",
        name, suggestion(name, names));
  }
  ToolchainPaths paths = toolchain_in(name, "the command line");
  if (paths.nvcc.empty() && paths.cuda_gdb.empty()) fail("{} holds neither nvcc nor cuda-gdb", name);
  return paths;
}

// One that needs an environment of its own cannot be lent.
fs::path spare_debugger(const std::vector<ToolchainPaths> &found) {
  const auto match = std::ranges::find_if(found, [](auto &paths) { return !paths.cuda_gdb.empty() && !paths.saved; });
  return match == found.end() ? fs::path() : match->cuda_gdb;
}

}  // namespace

ToolchainPaths toolchain_in(const fs::path &folder, std::string found_in) {
  const auto tool = [&](const char *name) {
    for (const fs::path &below : {fs::path(), fs::path("bin"), fs::path(separate_debugger) / "bin"}) {
      if (const auto path = find_program(fs::absolute(folder) / below / name, {})) return *path;
    }
    return fs::path();
  };
  return {.found_in = std::move(found_in), .nvcc = tool("nvcc"), .cuda_gdb = tool("cuda-gdb")};
}

fs::path named_program(const std::string &given, std::string_view option) {
  const std::optional<fs::path> path = find_program(given, current_environment());
  if (!path) fail("{} {}: no such program", option, given);
  return *path;
}

std::vector<ToolchainPaths> discover_toolchains() {
  const Environment environment = current_environment();
  std::vector<ToolchainPaths> found;
  const auto consider = [&](const fs::path &folder, const char *found_in, const std::string &name = "") {
    if (folder.empty()) return;
    ToolchainPaths paths = toolchain_in(folder, found_in);
    if (paths.nvcc.empty() && paths.cuda_gdb.empty()) return;
    const auto same = std::ranges::find_if(found, [&](const ToolchainPaths &other) {
      return !other.saved && (name.empty() || other.name.empty()) && other.damage.empty() &&
             fs::weakly_canonical(other.nvcc) == fs::weakly_canonical(paths.nvcc) &&
             fs::weakly_canonical(other.cuda_gdb) == fs::weakly_canonical(paths.cuda_gdb);
    });
    ToolchainPaths &entry = same == found.end() ? found.emplace_back(std::move(paths)) : *same;
    if (!name.empty()) entry.name = name;
  };
  for (const std::string &folder : split(variable(environment, "PATH"), ':')) consider(folder, "PATH");
  for (const char *name : {"CUDA_HOME", "CUDA_PATH"}) consider(variable(environment, name), name);
  consider("/usr/local/cuda", "NVIDIA's folders");
  for (const auto &[parent, pattern] : {std::pair{"/usr/local", "cuda-*"}, std::pair{"/opt", "cuda*"},
                                        std::pair{"/opt/nvidia/hpc_sdk", "*/*/cuda/[0-9]*"}}) {
    for (const fs::path &folder : matching_folders(parent, pattern)) consider(folder, "NVIDIA's folders");
  }
  for (const fs::path &folder : matching_folders(toolchains_folder(), "*")) {
    if (is_unfinished(folder)) continue;
    if (is_saved_toolchain(folder)) {
      found.push_back(read_saved_toolchain(folder));
    } else {
      consider(folder, "added", folder.filename());
    }
  }
  for (const fs::path &folder : conda_environments(environment)) {
    // micromamba registers what `toolchains add` makes, finished or not.
    if (!is_inside(folder, toolchains_folder())) consider(folder, "conda");
  }
  return found;
}

std::vector<ToolchainPaths> resolve_toolchains(const ToolchainRequest &request) {
  const std::vector<ToolchainPaths> found = discover_toolchains();
  std::vector<ToolchainPaths> chosen;
  for (const std::string &name : request.names) {
    chosen.push_back(toolchain_called(name, found));
    // Named for its debugger alone, it must not borrow one: the verdict would be on a tool that nobody asked about.
    if (!request.needs_compiler && request.cuda_gdb.empty() && chosen.back().cuda_gdb.empty())
      fail("the toolchain '{}' has no cuda-gdb of its own. `warpcheck toolchains` lists those that do.", name);
  }
  if (chosen.empty() && !request.nvcc.empty()) {
    chosen.push_back(toolchain_in(named_program(request.nvcc, "--nvcc").parent_path(), "the command line"));
  } else if (chosen.empty()) {
    const auto first = std::ranges::find_if(
        found, [&](auto &paths) { return !(request.needs_compiler ? paths.nvcc : paths.cuda_gdb).empty(); });
    chosen.push_back(first == found.end() ? ToolchainPaths() : *first);
  }
  for (ToolchainPaths &paths : chosen) {
    const ToolchainPaths own = paths;
    if (!request.nvcc.empty()) paths.nvcc = named_program(request.nvcc, "--nvcc");
    if (!request.cuda_gdb.empty()) paths.cuda_gdb = named_program(request.cuda_gdb, "--cuda-gdb");
    if (!request.host_compiler.empty()) paths.host_compiler = named_program(request.host_compiler, "--host-compiler");
    if (paths.nvcc != own.nvcc || paths.cuda_gdb != own.cuda_gdb) paths.name.clear();
    if (paths.cuda_gdb.empty()) paths.cuda_gdb = spare_debugger(found);
    if (!request.needs_compiler) paths.nvcc.clear();
    if (!request.needs_debugger) paths.cuda_gdb.clear();
    const bool no_compiler = request.needs_compiler && paths.nvcc.empty();
    if (no_compiler || (request.needs_debugger && paths.cuda_gdb.empty())) {
      fail("no {0} was found. Install the CUDA Toolkit, name one with --{0}, or run `warpcheck toolchains add latest`.",
           no_compiler ? "nvcc" : "cuda-gdb");
    }
  }
  return chosen;
}

}  // namespace warpcheck
