#include "toolchain/saved.h"

#include "base/error.h"
#include "base/json.h"
#include "toolchain/store.h"
#include "toolchain/variables.h"

namespace warpcheck {

struct SavedFile {
  int format = 1;
  std::string nvcc;
  std::string cuda_gdb;
  std::string host_compiler;
  Environment environment;
};
BOOST_DESCRIBE_STRUCT(SavedFile, (), (format, nvcc, cuda_gdb, host_compiler, environment))

namespace {

constexpr const char *saved_file_name = "toolchain.json";

ToolchainPaths loaded_tools(const ToolchainRequest &request, const Environment &user) {
  const std::string home = variable(user, "CUDA_HOME");
  ToolchainPaths paths = home.empty() ? ToolchainPaths() : toolchain_in(home, "");
  const auto choose = [&](fs::path &tool, const std::string &given, const char *option, const std::string &usual) {
    tool = given.empty() ? find_program(usual, user).value_or(tool) : named_program(given, option);
  };
  choose(paths.nvcc, request.nvcc, "--nvcc", "nvcc");
  choose(paths.cuda_gdb, request.cuda_gdb, "--cuda-gdb", "cuda-gdb");
  // NVCC_CCBIN is cleared for every build, so a module's choice is kept in the open.
  const fs::path ccbin = variable(user, "NVCC_CCBIN");
  choose(paths.host_compiler, request.host_compiler, "--host-compiler",
         fs::is_directory(ccbin) ? ccbin / "g++" : ccbin);
  if (paths.nvcc.empty() && paths.cuda_gdb.empty()) {
    fail("neither nvcc nor cuda-gdb is on PATH or in CUDA_HOME: load the toolkit's module first");
  }
  return paths;
}

SavedFile read_saved_file(const fs::path &file) {
  const json::value content = read_json(file);
  try {
    if (content.at("format") == SavedFile().format) return json::value_to<SavedFile>(content);
  } catch (const std::exception &) {
    fail("{}: not a saved toolchain", file.string());
  }
  fail("{}: its format is {}, and this warpcheck reads {}", file.string(), json::serialize(content.at("format")),
       SavedFile().format);
}

}  // namespace

SavedToolchain save_toolchain(const std::string &name, const ToolchainRequest &request, const Strings &keep) {
  const Environment user = current_environment();
  for (const std::string &wanted : keep) {
    if (!user.contains(wanted)) fail("--keep {}: no such variable is set", wanted);
  }
  SavedToolchain saved;
  SavedFile content;
  for (const auto &[key, value] : user) {
    if (has(keep, key) || key == "PATH" || (!belongs_to_the_job(key) && !may_be_secret(key, value))) {
      content.environment.emplace(key, value);
    } else if (!belongs_to_the_job(key)) {
      saved.secrets.push_back(key);
    }
  }
  const ToolchainPaths tools = loaded_tools(request, user);
  content.nvcc = tools.nvcc;
  content.cuda_gdb = tools.cuda_gdb;
  content.host_compiler = tools.host_compiler;

  const bool stored = store_toolchain(name, [&](const fs::path &folder) {
    // The folder is closed first, so that the file is never open to others.
    fs::create_directory(folder);
    fs::permissions(folder, fs::perms::owner_all);
    saved.file = folder / saved_file_name;
    write_file(saved.file, json::serialize(json::value_from(content)) + "\n");
    fs::permissions(saved.file, fs::perms::owner_read | fs::perms::owner_write);
    try {
      saved.identity = identify_toolchain(read_saved_toolchain(folder)).identity;
    } catch (const Error &error) {
      fail("nothing was saved: {}{}", error.what(),
           saved.secrets.empty() ? ""
                                 : "\nIf the tools need a variable that was taken for a secret, name it with --keep: " +
                                       join(saved.secrets, ", "));
    }
  });
  if (!stored) fail("a toolchain is called '{0}' already; `warpcheck toolchains remove {0}` frees the name", name);
  return saved;
}

bool is_saved_toolchain(const fs::path &folder) { return is_file(folder / saved_file_name); }

ToolchainPaths read_saved_toolchain(const fs::path &folder) {
  const std::string name = folder.filename();
  try {
    const SavedFile file = read_saved_file(folder / saved_file_name);
    return {name, "saved", file.nvcc, file.cuda_gdb, file.host_compiler, file.environment};
  } catch (const Error &error) {
    return {.name = name, .found_in = "saved", .damage = error.what()};
  }
}

}  // namespace warpcheck
