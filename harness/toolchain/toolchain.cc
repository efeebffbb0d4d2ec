#include "toolchain/toolchain.h"

#include <future>

#include "base/error.h"
#include "base/hash.h"
#include "base/version.h"
#include "process/child.h"
#include "toolchain/variables.h"

namespace warpcheck {
namespace {

std::string ask_tool(const Strings &arguments, const Environment &environment) {
  const Finished finished = run_command({arguments, environment}, Seconds(30));
  if (!finished.exit.ok()) {
    fail("`{}` {}:\n{}\n`warpcheck doctor` looks for the cause.", shell_line(arguments), finished.exit.text(),
         printable(trim(finished.output), 1000));
  }
  return finished.output;
}

std::string fingerprint_of(const std::vector<fs::path> &files) {
  Strings hashes;
  for (const fs::path &file : files) hashes.push_back(hash_file(file));
  return hash_parts(hashes);
}

// The paths in a line of nvcc's dry run, such as: "-L/a/lib/stubs" "-L/a/lib"
std::vector<fs::path> quoted_paths(std::string_view line) {
  std::vector<fs::path> paths;
  for (const std::string &part : split(line, '"')) {
    if (contains(part, "/")) paths.push_back(fs::weakly_canonical(part.substr(part.find('/'))));
  }
  return paths;
}

std::string debugger_version_in(std::string_view banner) {
  // The version of the GDB that it is built on must not stand in for a missing one.
  banner = banner.substr(0, banner.find("GNU gdb"));
  return version_after(banner, contains(banner, "CUDA Debugger") ? "CUDA Debugger" : "cuda-gdb ");
}

// Even for this, cuda-gdb makes a folder in TMPDIR and leaves it there.
std::string debugger_banner(const fs::path &path, Environment environment) {
  const TempDir scratch;
  environment["TMPDIR"] = scratch.path();
  return ask_tool({path, "--version"}, environment);
}

ToolIdentity identify_debugger(const fs::path &path, const Environment &environment) {
  const std::string banner = debugger_banner(path, environment);
  // NVIDIA's launcher script says which binary it runs.
  const fs::path real = between(banner, "exec: ", " --version");
  return {path, debugger_version_in(banner), fingerprint_of({path, real})};
}

void identify_host_compiler(Toolchain &toolchain, const fs::path &path) {
  const Environment &environment = toolchain.build_environment;
  const std::string account = ask_tool({path, "-E", "-v", "-x", "c++", "/dev/null"}, environment);
  std::vector<fs::path> parts = {path, path.parent_path() / "g++"};
  for (const char *name : {"cc1plus", "as", "ld"}) {
    const std::string answer =
        run_command({{path, fmt::format("-print-prog-name={}", name)}, environment}, Seconds(30)).output;
    parts.push_back(find_program(std::string(trim(answer)), environment).value_or(""));
  }
  for (const std::string &folder : split(between(account, "<...> search starts here:\n", "\nEnd of search"), '\n')) {
    toolchain.search_folders.emplace_back(trim(folder));
  }
  for (const std::string &folder : split(between(account, "\nLIBRARY_PATH=", "\n"), ':')) {
    toolchain.search_folders.emplace_back(folder);
  }
  toolchain.identity.host_compiler = {path, version_after(account, " version "), fingerprint_of(parts)};
}

// nvcc may be a wrapper or a link, so its own dry run is asked where the toolkit is.
void identify_compiler(Toolchain &toolchain) {
  const ToolchainPaths &paths = toolchain.paths;
  const std::string version = nvcc_version(paths);
  Strings arguments = {paths.nvcc, "--dryrun", "-c", "-x", "cu", "/dev/null"};
  if (!paths.host_compiler.empty()) arguments.insert(arguments.end(), {"-ccbin", paths.host_compiler});
  const std::string plan = ask_tool(arguments, toolchain.build_environment);
  const auto setting = [&](const std::string &name) { return std::string(between(plan, "#$ " + name + "=", "\n")); };

  toolchain.library_folders = quoted_paths(setting("LIBRARIES"));
  toolchain.search_folders = quoted_paths(setting("INCLUDES") + setting("SYSTEM_INCLUDES") + setting("LIBRARIES"));
  if (!toolchain.search_folders.empty()) toolchain.home = toolchain.search_folders.front().parent_path();

  Environment inside = toolchain.build_environment;
  prepend_folder(inside, "PATH", setting("PATH"));
  if (!setting("CICC_PATH").empty()) prepend_folder(inside, "PATH", setting("CICC_PATH"));
  const fs::path here = setting("_HERE_");
  std::vector<fs::path> parts = {paths.nvcc, here / "nvcc", here / "nvcc.profile", here / "crt/link.stub",
                                 fs::path(setting("NVVMIR_LIBRARY_DIR")) / "libdevice.10.bc"};
  for (const char *name : {"cudafe++", "cicc", "ptxas", "fatbinary", "nvlink"}) {
    parts.push_back(find_program(name, inside).value_or(""));
  }
  toolchain.identity.nvcc = {paths.nvcc, version, fingerprint_of(parts)};
  const std::optional<fs::path> host = find_program(paths.host_compiler.empty() ? "gcc" : paths.host_compiler, inside);
  if (!host) fail("nvcc has no host compiler: install g++, or name one with --host-compiler");
  identify_host_compiler(toolchain, *host);
}

}  // namespace

std::string major_minor(const std::string &version) {
  const Version numbers = parse_version(version);
  return numbers.size() < 2 ? version : fmt::format("{}.{}", numbers[0], numbers[1]);
}

std::string nvcc_version(const ToolchainPaths &paths) {
  const std::string banner = ask_tool({paths.nvcc, "--version"}, build_environment(current_environment(), paths.saved));
  return version_after(banner, ", V");
}

std::string cuda_gdb_version(const ToolchainPaths &paths) {
  return debugger_version_in(debugger_banner(paths.cuda_gdb, debugger_surroundings(paths)));
}

Environment debugger_surroundings(const ToolchainPaths &paths) {
  Environment environment = debug_environment(current_environment(), paths.saved);
  // Stepping on the device runs cuobjdump and nvdisasm, from PATH.
  for (const fs::path &tool : {paths.nvcc, paths.cuda_gdb}) {
    if (!tool.empty()) prepend_folder(environment, "PATH", tool.parent_path());
  }
  return environment;
}

std::string name_by_versions(const ToolchainIdentity &identity) {
  const std::string compiler = major_minor(identity.nvcc.version);
  const std::string debugger = major_minor(identity.cuda_gdb.version);
  if (compiler.empty()) return "gdb" + debugger;
  return debugger.empty() || debugger == compiler ? compiler : compiler + "+gdb" + debugger;
}

Toolchain identify_toolchain(const ToolchainPaths &paths) {
  const Environment user = current_environment();
  Toolchain toolchain{.paths = paths,
                      .identity = {.cleared = cleared_variables(user, paths.saved, !paths.nvcc.empty())},
                      .build_environment = build_environment(user, paths.saved),
                      .debug_environment = debugger_surroundings(paths)};
  auto debugger = std::async(std::launch::async, [&] {
    return paths.cuda_gdb.empty() ? ToolIdentity() : identify_debugger(paths.cuda_gdb, toolchain.debug_environment);
  });
  if (!paths.nvcc.empty()) identify_compiler(toolchain);
  toolchain.identity.cuda_gdb = debugger.get();
  toolchain.identity.name = paths.name.empty() ? name_by_versions(toolchain.identity) : paths.name;
  return toolchain;
}

}  // namespace warpcheck
