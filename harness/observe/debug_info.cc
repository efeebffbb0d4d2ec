#include "observe/debug_info.h"

#include <fmt/format.h>

#include <list>

#include "dwarf/debug_file.h"
#include "dwarf/types.h"
#include "values/names.h"

namespace warpcheck {
namespace {

std::optional<fs::path> find_cuobjdump(const Toolchain &toolchain) {
  for (const fs::path &tool : {toolchain.paths.nvcc, toolchain.paths.cuda_gdb}) {
    if (tool.empty()) continue;
    const fs::path beside = fs::weakly_canonical(tool).replace_filename("cuobjdump");
    if (is_file(beside)) return beside;
  }
  return std::nullopt;
}

// Returns why the cubins cannot be looked at, if they cannot.
std::optional<Observation> extract_cubins(const Program &program, const Toolchain &toolchain, Seconds timeout,
                                          std::list<DebugFile> &cubins) {
  const std::optional<fs::path> cuobjdump = find_cuobjdump(toolchain);
  if (!cuobjdump) return Observation{Observation::Kind::skipped, "there is no cuobjdump beside nvcc or cuda-gdb"};
  std::vector<fs::path> files = {program.file};
  std::ranges::copy_if(program.libraries, std::back_inserter(files),
                       [&](const fs::path &library) { return library.parent_path() == program.file.parent_path(); });
  for (const fs::path &file : files) {
    const TempDir scratch;
    const Finished finished =
        run_command({{*cuobjdump, "-xelf", "all", file}, toolchain.debug_environment, scratch.path(), true}, timeout);
    const bool none = contains(finished.output, "No ELF file") || contains(finished.output, "not contain device code");
    if (!finished.exit.ok() && !none) {
      return Observation{finished.exit.timed_out ? Observation::Kind::timed_out : Observation::Kind::refused,
                         fmt::format("cuobjdump {}: {}", finished.exit.text(), trim(finished.output))};
    }
    for (const fs::path &cubin : std::set<fs::path>(fs::directory_iterator(scratch.path()), {}))
      cubins.emplace_back(cubin);
  }
  if (cubins.empty()) return Observation{Observation::Kind::skipped, "the program holds PTX, and no machine code"};
  return std::nullopt;
}

// The refusals are worded as GDB's are, which the judge knows as `missing`.
Observation look_in_cubins(const std::list<DebugFile> &cubins, const Case &subject, const Check &check) {
  const SourceLine at = subject.line_of(check);
  bool has_code = false;
  Strings types;
  for (const DebugFile &cubin : cubins) {
    for (const Scope &scope : cubin.scopes_at(at.file, at.line)) {
      if (check.kind == CheckKind::code) return Observation::of({true, "has code"});
      has_code = true;
      for (const DebugEntry &entry : cubin.look_up(scope, check.expression)) types.push_back(declared_type(entry));
    }
  }
  if (!has_code) return Observation::of({false, fmt::format("Line {} contains no code", at.line)});
  if (types.empty()) {
    return Observation::of({false, fmt::format("No symbol \"{}\" is described at line {}", check.expression, at.line)});
  }
  if (check.kind == CheckKind::described) return Observation::of({true, "described"});
  // Only a run could tell which instantiation the stop is in, so any may answer.
  const auto wanted = std::ranges::find_if(types, [&](const auto &type) { return same_type(check.expected, type); });
  return Observation::of({true, wanted == types.end() ? types.front() : *wanted});
}

}  // namespace

Observed observe_debug_info(const Job &job, const Toolchain &toolchain, Seconds timeout) {
  Observed observed;
  std::list<DebugFile> cubins;
  const std::optional<Observation> obstacle = extract_cubins(job.program, toolchain, timeout, cubins);
  for (const Check *check : job.checks) {
    observed.checks[check] = obstacle ? *obstacle : look_in_cubins(cubins, *job.subject, *check);
  }
  return observed;
}

}  // namespace warpcheck
