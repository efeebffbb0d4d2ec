#include "toolchain/discover.h"

#include <glob.h>

#include "base/error.h"
#include "base/version.h"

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

ToolchainPaths toolchain_in(const fs::path &folder, std::string found_in) {
  const Environment search = {{"PATH", (folder / "bin").string() + ":" + folder.string()}};
  return {.found_in = std::move(found_in),
          .nvcc = find_program("nvcc", search).value_or(""),
          .cuda_gdb = find_program("cuda-gdb", search).value_or("")};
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

fs::path named_program(const std::string &given, std::string_view option) {
  const std::optional<fs::path> path = find_program(given, current_environment());
  if (!path) fail("{} {}: no such program", option, given);
  return *path;
}

bool has_version(const ToolchainPaths &paths, const VersionSet &wanted) {
  try {
    return !paths.nvcc.empty() && wanted.holds(nvcc_version(paths.nvcc, paths.saved.value_or(current_environment())));
  } catch (const Error &) {
    return false;  // a broken toolchain that was not asked for is no reason to stop
  }
}

ToolchainPaths toolchain_called(const std::string &name, const std::vector<ToolchainPaths> &found) {
  Strings names;
  for (const ToolchainPaths &paths : found) {
    if (lower(paths.name) == lower(name)) return paths;
    names.push_back(paths.name);
  }
  if (!parse_version(name).empty()) {
    const auto match =
        std::ranges::find_if(found, [&](auto &paths) { return has_version(paths, *VersionSet::parse(name)); });
    if (match != found.end()) return *match;
  }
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

fs::path first_found(const std::vector<ToolchainPaths> &found, fs::path ToolchainPaths::*tool) {
  const auto match = std::ranges::find_if(found, [&](auto &paths) { return !(paths.*tool).empty() && !paths.saved; });
  return match == found.end() ? fs::path() : (*match).*tool;
}

}  // namespace

fs::path toolchains_folder() { return user_folder("XDG_DATA_HOME", ".local/share") / "toolchains"; }

std::vector<ToolchainPaths> discover_toolchains() {
  const Environment environment = current_environment();
  std::vector<ToolchainPaths> found;
  const auto consider = [&](const fs::path &folder, const char *found_in, const std::string &name = "") {
    if (folder.empty()) return;
    ToolchainPaths paths = toolchain_in(folder, found_in);
    if (paths.nvcc.empty() && paths.cuda_gdb.empty()) return;
    const auto same = std::ranges::find_if(found, [&](const ToolchainPaths &other) {
      return fs::weakly_canonical(other.nvcc) == fs::weakly_canonical(paths.nvcc) &&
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
  for (const fs::path &folder : matching_folders(toolchains_folder(), "*"))
    consider(folder, "added", folder.filename());
  for (const fs::path &folder : conda_environments(environment)) consider(folder, "conda");
  return found;
}

std::vector<ToolchainPaths> resolve_toolchains(const ToolchainRequest &request) {
  const std::vector<ToolchainPaths> found = discover_toolchains();
  std::vector<ToolchainPaths> chosen;
  for (const std::string &name : request.names) chosen.push_back(toolchain_called(name, found));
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
    if (paths.cuda_gdb.empty()) paths.cuda_gdb = first_found(found, &ToolchainPaths::cuda_gdb);
    if (paths.nvcc != own.nvcc || paths.cuda_gdb != own.cuda_gdb) paths.name.clear();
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
