#include "base/error.h"
#include "cases/catalog.h"
#include "compile/builder.h"
#include "compile/suite.h"
#include "doctor/machine.h"
#include "doctor/narrow.h"
#include "doctor/visit.h"
#include "toolchain/variables.h"

namespace warpcheck {
namespace {

// nvcc, called as a user would call it.
class HandBuild {
 public:
  enum class Stage { preprocess, compile, link };

  explicit HandBuild(const Visit &visit) : visit_(visit) {}

  // Linking takes the object that compiling left.
  std::optional<std::string> failure(Stage stage, const Environment &environment, const fs::path &source) const {
    const ToolchainPaths &paths = visit_.toolchain.paths;
    const fs::path output =
        visit_.scratch / (stage == Stage::link ? "probe" : (stage == Stage::compile ? "probe.o" : "probe.ii"));
    Strings call = {paths.nvcc, "-g", "-G", "-arch=" + visit_.evidence.tools.arch, "-o", output};
    if (!paths.host_compiler.empty()) call.insert(call.end(), {"-ccbin", paths.host_compiler});
    if (stage != Stage::link) call.emplace_back(stage == Stage::compile ? "-c" : "-E");
    call.push_back(stage == Stage::link ? visit_.scratch / "probe.o" : source);
    fs::remove(output);
    std::optional<std::string> words = visit_.failure_of({call, environment, visit_.scratch});
    if (!words && !is_file(output)) return "nvcc reported success, and wrote nothing";
    return words;
  }

  bool fails(Stage stage, const Environment &environment) const {
    return failure(stage, environment, visit_.probe.source).has_value();
  }

 private:
  const Visit &visit_;
};

using Stage = HandBuild::Stage;

Environment users_environment(const ToolchainPaths &paths) {
  Environment user = paths.saved.value_or(current_environment());
  // Absolute, since nvcc runs in the doctor's folder.
  const std::string tmpdir = variable(current_environment(), "TMPDIR");
  if (!tmpdir.empty()) user["TMPDIR"] = fs::absolute(tmpdir);
  return user;
}

Environment warpchecks_environment(const Visit &visit) {
  Environment environment = build_environment(current_environment(), visit.toolchain.paths.saved);
  environment["TMPDIR"] = visit.scratch;
  return environment;
}

// Ever less of the user's, in the hope that one of them works.
std::vector<Environment> plainer_environments(const Visit &visit) {
  const Environment own = warpchecks_environment(visit);
  // Where the host compiler comes from a module, the system's folders alone are not enough.
  Environment with_tools = bare_environment(visit.scratch);
  for (const fs::path &tool : {visit.toolchain.paths.nvcc, find_program("gcc", own).value_or("")}) {
    if (!tool.empty()) prepend_folder(with_tools, "PATH", tool.parent_path());
  }
  if (own.contains("LD_LIBRARY_PATH")) with_tools["LD_LIBRARY_PATH"] = own.at("LD_LIBRARY_PATH");
  return {own, bare_environment(visit.scratch), with_tools};
}

void require_stage(const Visit &visit, Stage stage) {
  const HandBuild build(visit);
  const Environment user = users_environment(visit.toolchain.paths);
  const std::optional<std::string> words = build.failure(stage, user, visit.probe.source);
  if (!words) return;
  // Narrowing takes a dozen tries, and most troubles show already in the quickest stage.
  if (stage == Stage::compile && build.fails(Stage::preprocess, user)) stage = Stage::preprocess;
  for (const Environment &plain : plainer_environments(visit)) {
    if (build.fails(stage, plain)) continue;
    visit.evidence.culprits =
        narrow_environment(plain, user, [&](const Environment &tried) { return build.fails(stage, tried); });
    break;
  }
  throw Error(*words);
}

// Where the user's cases and the corpus are, as far as their names could matter.
std::set<fs::path> unusual_source_folders() {
  std::set<fs::path> folders = {fs::current_path()};
  try {
    folders.insert(data_root());
  } catch (const Error &) {
    // The doctor needs no corpus.
  }
  std::erase_if(folders, [](const fs::path &folder) { return !has_unusual_characters(folder); });
  return folders;
}

// In a namesake of the folder, so that nothing is written in the user's own.
std::string compile_in_namesake(const Visit &visit, const fs::path &folder) {
  const fs::path source = visit.scratch / "namesake" / folder.relative_path() / "probe.cu";
  write_file(source, read_file(visit.probe.source));
  visit.evidence.source_folder = folder;
  const auto words = HandBuild(visit).failure(Stage::compile, users_environment(visit.toolchain.paths), source);
  if (words) throw Error(*words);
  return folder;
}

void build_with_builder(Visit &visit) {
  visit.toolchain = identify_toolchain(visit.toolchain.paths);
  const BuildCache empty(visit.scratch / "cache");
  Builder builder(visit.toolchain, visit.capability, empty, visit.timeout);
  visit.program = builder.get(visit.probe, probe_flags(), Form::executable);
  if (!visit.program.built()) throw Error(visit.program.log);
  fs::copy_file(visit.program.file, visit.scratch / "program");
  visit.program.file = visit.scratch / "program";
}

// It worked by hand, so if it fails here, a variable that warpcheck clears is needed.
std::string build_plainly(Visit &visit) {
  try {
    build_with_builder(visit);
  } catch (const Error &) {
    const HandBuild build(visit);
    const auto works = [&](const Environment &tried) {
      return !build.fails(Stage::compile, tried) && !build.fails(Stage::link, tried);
    };
    const Environment own = warpchecks_environment(visit);
    if (!works(own)) visit.evidence.culprits = narrow_environment(own, users_environment(visit.toolchain.paths), works);
    throw;
  }
  const ToolchainIdentity &tools = visit.toolchain.identity;
  visit.evidence.tools.nvcc = tools.nvcc;
  return fmt::format("nvcc {}, {} {}{}", tools.nvcc.version, tools.host_compiler.path, tools.host_compiler.version,
                     tools.cleared.empty() ? "" : "; cleared: " + join(tools.cleared, ", "));
}

}  // namespace

void try_building(Visit &visit) {
  Suite suite;
  add_support_programs(suite, visit.scratch);
  visit.probe = suite.probe;
  const ToolchainPaths &paths = visit.toolchain.paths;
  visit.evidence.tools.nvcc.path = paths.nvcc;
  visit.evidence.tools.host_compiler.path = paths.host_compiler;

  visit.attempt(Link::compile, [&] {
    require_stage(visit, Stage::compile);
    return fmt::format("{} for {}, in {} environment", paths.nvcc.string(), visit.evidence.tools.arch,
                       paths.saved ? "its saved" : "your");
  });
  visit.attempt(Link::link, [&] {
    require_stage(visit, Stage::link);
    return "with the CUDA runtime";
  });
  for (const fs::path &folder : unusual_source_folders()) {
    visit.attempt(Link::source_folder, [&] { return compile_in_namesake(visit, folder); });
  }
  visit.attempt(Link::plain_build, [&] { return build_plainly(visit); });
}

}  // namespace warpcheck
