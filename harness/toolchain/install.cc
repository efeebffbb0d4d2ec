#include "toolchain/install.h"

#include "base/error.h"
#include "base/json.h"
#include "base/version.h"
#include "process/child.h"
#include "toolchain/discover.h"
#include "toolchain/store.h"

namespace warpcheck {
namespace {

// Not cuda-nvcc, which brings a host compiler of its own: the machine's is the one under test.
constexpr std::array compiler_packages = {"cuda-cudart-dev", "cuda-cudart-static", "cuda-cccl", "cuda-nvrtc-dev",
                                          "cuda-driver-dev"};
constexpr std::array debugger_packages = {"cuda-gdb", "cuda-cuobjdump", "cuda-nvdisasm"};

// micromamba, mamba or conda, which take the same arguments.
class Conda {
 public:
  Conda() {
    // Activated, they are shell functions, and these two variables say where the programs are.
    for (const std::string &name : Strings{"micromamba", "mamba", "conda", variable(environment_, "MAMBA_EXE"),
                                           variable(environment_, "CONDA_EXE")}) {
      if (program_.empty()) program_ = find_program(name, environment_).value_or("");
    }
    if (program_.empty()) {
      fail(
          "installing needs micromamba, mamba or conda on PATH. For a toolkit that is here already, use "
          "`warpcheck toolchains add NAME --from-env`.");
    }
    // This machine's driver must not limit the choice: a toolkit may be wanted to build for another machine.
    environment_["CONDA_OVERRIDE_CUDA"] = "";
    environment_["CONDA_REGISTER_ENVS"] = "false";
  }

  // The version that `package=version` would install; nothing if there is none, and `complaint` says why.
  std::optional<std::string> newest(const std::string &package, const std::string &version) {
    const TempDir scratch;
    const Finished plan =
        call(scratch / "plan", {"--dry-run", "--json", version.empty() ? package : package + "=" + version});
    // Warnings may come before and after the JSON.
    const std::string text = "{" + std::string(between("\n" + plan.output, "\n{", "\n}")) + "}";
    boost::system::error_code ignored;
    const json::value answer = json::parse(text, ignored);
    const json::value *linked = answer.find_pointer("/actions/LINK", ignored);
    if (!plan.exit.ok() || linked == nullptr) return std::nullopt;
    for (const json::value &entry : linked->as_array()) {
      if (entry.at("name").as_string() == package) return std::string(entry.at("version").as_string());
    }
    return std::nullopt;
  }

  void create(const fs::path &folder, const Strings &packages) {
    if (!call(folder, packages).exit.ok()) fail("the install failed, and nothing was kept. {}", complaint());
  }

  const std::string &complaint() const { return complaint_; }

 private:
  Finished call(const fs::path &folder, const Strings &rest) {
    Strings arguments = {program_,    "create",     "--yes", "--quiet", "--prefix", folder, "--override-channels",
                         "--channel", "conda-forge"};
    arguments.insert(arguments.end(), rest.begin(), rest.end());
    Finished finished = run_command({arguments, environment_}, Seconds(3600));
    complaint_ = fmt::format("{} {}:\n{}", program_.filename().string(), finished.exit.text(),
                             printable(trim(finished.output), 2000));
    return finished;
  }

  Environment environment_ = current_environment();
  fs::path program_;
  std::string complaint_;
};

// Not every release has a debugger there. The newest of its major version asks the least more of the driver.
std::string debugger_release(Conda &conda, const std::string &release) {
  for (const std::string &version : {release, split(release, '.').front(), std::string()}) {
    if (const auto found = conda.newest("cuda-gdb", version)) return major_minor(*found);
  }
  fail("conda-forge offers no cuda-gdb. {}", conda.complaint());
}

void install_into(const fs::path &folder, Conda &conda, const std::string &nvcc,
                  const std::function<void(const std::string &)> &say) {
  const std::string release = major_minor(nvcc);
  const std::string debugger = debugger_release(conda, release);
  if (debugger != release)
    say(fmt::format("conda-forge has no cuda-gdb {}, so this toolchain gets cuda-gdb {}.", release, debugger));
  say(fmt::format("Installing nvcc {} and cuda-gdb {} in {}", nvcc, debugger, folder.string()));

  // An environment holds one release.
  std::map<fs::path, Strings> environments = {{folder, {"cuda-version=" + release, "cuda-nvcc-impl=" + nvcc}}};
  std::ranges::copy(compiler_packages, std::back_inserter(environments[folder]));
  Strings &with_debugger = environments[debugger == release ? folder : folder / separate_debugger];
  if (debugger != release) with_debugger.push_back("cuda-version=" + debugger);
  std::ranges::copy(debugger_packages, std::back_inserter(with_debugger));
  for (const auto &[prefix, packages] : environments) conda.create(prefix, packages);

  const ToolchainPaths paths = toolchain_in(folder, "");
  if (paths.nvcc.empty() || paths.cuda_gdb.empty()) fail("the packages lack nvcc or cuda-gdb, and nothing was kept");
  say(fmt::format("Added {}: nvcc {}, cuda-gdb {}.", folder.filename().string(), nvcc_version(paths),
                  cuda_gdb_version(paths)));
}

}  // namespace

std::string install_toolchain(const std::string &version, const std::function<void(const std::string &)> &say) {
  const bool latest = lower(version) == "latest";
  const size_t parts = parse_version(version).size();
  if (!latest && parts == 0) {
    fail("'{}' is not a version such as 12.4, or 'latest'. To save the loaded tools under that name, add --from-env.",
         version);
  }
  std::optional<Conda> conda;
  std::string nvcc;
  // Asked only where needed, so that adding what is there already takes no network.
  const auto look_up = [&] {
    if (conda) return;
    const std::optional<std::string> found =
        conda.emplace().newest("cuda-nvcc-impl", latest ? "" : std::string(trim(version)));
    if (!found) fail("conda-forge has no nvcc {}, or cannot be reached. {}", version, conda->complaint());
    nvcc = *found;
  };
  if (parts < 2) look_up();
  std::string name = parts < 2 ? major_minor(nvcc) : std::string(trim(version));
  const bool stored = store_toolchain(name, [&](const fs::path &folder) {
    look_up();
    install_into(folder, *conda, nvcc, say);
  });
  if (stored) return name;
  const ToolchainPaths there = toolchain_in(toolchains_folder() / name, "");
  if (there.nvcc.empty())
    fail("{0} names something else already; `warpcheck toolchains remove {0}` frees the name", name);
  say(name + " is installed already.");
  return name;
}

}  // namespace warpcheck
