#include "base/error.h"
#include "cli/commands.h"
#include "doctor/diagnosis.h"
#include "doctor/doctor.h"
#include "report/terminal.h"
#include "toolchain/install.h"
#include "toolchain/saved.h"
#include "toolchain/store.h"
#include "toolchain/survey.h"

namespace warpcheck {
namespace {

struct ToolchainsOptions {
  std::string name;
  bool from_env = false;
  ToolchainRequest tools;
  Strings keep;
};

std::string set_in(std::string_view text, size_t columns) {
  return replace_all(printable(trim(text)), "\n", "\n" + std::string(columns, ' '));
}

int list_toolchains(const ToolchainsOptions & /*unused*/) {
  Console console;
  const std::vector<SurveyedToolchain> entries = survey_toolchains();
  if (entries.empty()) {
    console.line("No toolchain was found. `warpcheck toolchains add latest` installs one.");
    return 0;
  }
  size_t width = 4;
  for (const SurveyedToolchain &entry : entries) width = std::max(width, entry.name.size());
  const auto row = [&](auto... cells) {
    console.line(printable(fmt::format(fmt::runtime("{} {}  {:9}  {:8}  {:16}  {}"), cells...)));
  };
  const auto padded = [&](const std::string &name) { return fmt::format("{:{}}", name, width); };
  row(" ", padded("NAME"), "NVCC", "CUDA-GDB", "FOUND IN", "FOLDER");
  const auto usual = std::ranges::find_if(entries, [](auto &entry) { return !entry.paths.nvcc.empty(); });
  for (const SurveyedToolchain &entry : entries) {
    const fs::path &tool = entry.paths.nvcc.empty() ? entry.paths.cuda_gdb : entry.paths.nvcc;
    row(usual != entries.end() && &entry == &*usual ? "*" : " ", padded(entry.name), entry.nvcc, entry.cuda_gdb,
        entry.paths.found_in, tool.parent_path().string());
    for (const std::string &trouble : entry.troubles) console.line("      " + set_in(trouble, 6));
  }
  if (usual != entries.end()) console.line("* is the default. One with no cuda-gdb borrows the first in this list.");
  return 0;
}

int add_toolchain(const ToolchainsOptions &options) {
  Console console;
  const auto say = [&](const std::string &line) { console.line(printable(line)); };
  if (!options.from_env) {
    install_toolchain(options.name, say);
    return 0;
  }
  const SavedToolchain saved = save_toolchain(options.name, options.tools, options.keep);
  const auto version = [](const ToolIdentity &tool) { return tool.version.empty() ? "none" : tool.version; };
  say(fmt::format("Saved {} in {}: nvcc {}, cuda-gdb {}.", options.name, saved.file.string(),
                  version(saved.identity.nvcc), version(saved.identity.cuda_gdb)));
  if (!saved.secrets.empty())
    say("Left out, as they may be secret (--keep NAME saves one): " + join(saved.secrets, ", "));
  if (!saved.identity.cleared.empty()) say("Cleared whenever it runs: " + join(saved.identity.cleared, ", "));
  return 0;
}

int drop_toolchain(const ToolchainsOptions &options) {
  remove_toolchain(options.name);
  Console().line("Removed " + printable(options.name) + ".");
  return 0;
}

// Returns whether every link that was tried holds.
bool examine_and_print(const DoctorOptions &options, Console &console) {
  const Evidence evidence = examine(options, [&](Link link, const std::string &detail) {
    console.line(
        fmt::format("{}    {:25}  {}", console.paint(Console::Colour::green, "ok"), name_of(link), printable(detail)));
  });
  if (evidence.failed) {
    const Diagnosis diagnosis = diagnose(evidence);
    console.line(fmt::format("{}  {}", console.paint(Console::Colour::red, "FAIL"), name_of(*evidence.failed)));
    console.line("\nCause:  " + set_in(diagnosis.cause, 8) + "\nRemedy: " + set_in(diagnosis.remedy, 8));
    if (!trim(evidence.words).empty()) console.line("Seen:   " + set_in(evidence.words, 8));
    return false;
  }
  for (const Diagnosis &warning : warnings(evidence)) {
    console.line(fmt::format("{}  {}\n      {}", console.paint(Console::Colour::yellow, "note"),
                             set_in(warning.cause, 6), set_in(warning.remedy, 6)));
  }
  console.line(options.no_gpu ? "The host links hold. No kernel was run, stopped or stepped (--no-gpu)."
                              : "Every link holds.");
  return true;
}

int run_doctor(const DoctorOptions &given) {
  Console console;
  if (given.toolchains.names.size() < 2) return examine_and_print(given, console) ? 0 : 2;
  bool healthy = true;
  for (const std::string &name : given.toolchains.names) {
    DoctorOptions options = given;
    options.toolchains.names = {name};
    console.line("Toolchain " + printable(name));
    healthy = examine_and_print(options, console) && healthy;
  }
  return healthy ? 0 : 2;
}

}  // namespace

void add_toolchain_commands(CommandLine &line) {
  const auto options = std::make_shared<ToolchainsOptions>();
  CLI::App &toolchains = line.add("toolchains", "List the toolchains on this machine; add or remove one",
                                  "warpcheck toolchains", options, list_toolchains);
  toolchains.require_subcommand(0, 1);
  CLI::App &add =
      line.add("add", "Install a release from conda-forge, or save the tools that are loaded",
               "warpcheck toolchains add 12.9\n  module load cuda && warpcheck toolchains add site --from-env", options,
               add_toolchain, &toolchains);
  add.add_option("NAME", options->name, "A version or 'latest'; with --from-env, any name")->required();
  CLI::Option *from_env =
      add.add_flag("--from-env", options->from_env, "Save the nvcc and cuda-gdb on PATH, with this environment");
  add.add_option("--keep", options->keep, "Save this variable although it looks like a secret; may repeat")
      ->allow_extra_args(false)
      ->needs(from_env);
  add.add_option("--nvcc", options->tools.nvcc, "The compiler to save, in place of PATH's")->needs(from_env);
  add.add_option("--cuda-gdb", options->tools.cuda_gdb, "The debugger to save, in place of PATH's")->needs(from_env);
  add.add_option("--host-compiler", options->tools.host_compiler, "The host compiler to save")->needs(from_env);
  line.add("remove", "Delete a toolchain that `add` made", "warpcheck toolchains remove 12.9", options, drop_toolchain,
           &toolchains)
      .add_option("NAME", options->name, "Its name in the list")
      ->required();

  const auto visit = std::make_shared<DoctorOptions>();
  CLI::App &doctor = line.add("doctor", "Compile, link, run, stop and step for real, and explain the first that fails",
                              "warpcheck doctor --toolchain 12.9", visit, run_doctor);
  add_toolchain_options(doctor, visit->toolchains);
  doctor.add_flag("--no-gpu", visit->no_gpu, "Try only the links that need no GPU");
  doctor.add_option("--arch", visit->arch, "The architecture to build for (default: the GPU's)");
  doctor.add_option("--bundle", visit->bundle, "Take the program from this bundle; needs no compiler")
      ->excludes("--nvcc", "--host-compiler", "--arch");
  add_timeout_option(doctor, visit->timeout, "Seconds for one try");
}

}  // namespace warpcheck
