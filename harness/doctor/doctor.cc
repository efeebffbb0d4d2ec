#include "doctor/doctor.h"

#include "base/error.h"
#include "bundle/bundle.h"
#include "doctor/machine.h"
#include "doctor/visit.h"
#include "run/run.h"

namespace warpcheck {
namespace {

// A tool gives the cause first or last.
std::string telling_lines(std::string_view text) {
  Strings lines = split(trim(text), '\n');
  std::erase_if(
      lines, [](const std::string &line) { return line.starts_with("`warpcheck doctor`") || line.starts_with("#$ "); });
  constexpr long kept = 6;
  if (std::ssize(lines) > 2 * kept) lines.insert(lines.erase(lines.begin() + kept, lines.end() - kept), "…");
  for (std::string &line : lines) line = printable(line, 300);
  return join(lines, "\n");
}

}  // namespace

void Visit::attempt(Link link, const std::function<std::string()> &work) const {
  evidence.failed = link;
  const std::string detail = work();
  evidence.failed.reset();
  listener(link, detail);
}

std::optional<std::string> Visit::failure_of(const Command &command) const {
  try {
    const Finished finished = run_command(command, timeout);
    if (finished.exit.ok()) return std::nullopt;
    return fmt::format("{}{} {}", finished.output, fs::path(command.arguments[0]).filename().string(),
                       finished.exit.text());
  } catch (const Error &error) {
    return error.what();
  }
}

Environment bare_environment(const fs::path &tmpdir) { return {{"PATH", "/usr/bin:/bin"}, {"TMPDIR", tmpdir}}; }

Evidence examine(const DoctorOptions &options, const LinkListener &listener) {
  Evidence evidence{.wants_gpu = !options.no_gpu};
  look_at_machine(evidence, current_environment());
  if (!options.no_gpu) evidence.gpus = find_gpus();
  const TempDir scratch(safe_temporary_folder(evidence));
  Visit visit{evidence, listener, Seconds(options.timeout), scratch.path()};

  std::optional<Bundle> bundle;
  if (!options.bundle.empty()) bundle.emplace(options.bundle);
  visit.capability = choose_capability(bundle ? bundle->manifest().toolchain.arch : options.arch, evidence.gpus.usable);
  evidence.tools.arch = fmt::format("sm_{}", visit.capability);
  // The debugger is asked for later, so that a machine with none still learns whether it can build.
  ToolchainRequest request = options.toolchains;
  request.needs_compiler = !bundle;
  request.needs_debugger = false;
  visit.toolchain.paths = resolve_toolchains(request).at(0);
  try {
    if (bundle) {
      evidence.tools.nvcc = bundle->manifest().toolchain.nvcc;
      visit.probe = read_case(bundle->files_of(bundle->manifest().probe));
      visit.program = bundle->get(visit.probe, probe_flags(), Form::executable);
    } else {
      try_building(visit);
    }
    request.needs_debugger = true;
    try_debugging(visit, request);
  } catch (const std::runtime_error &error) {
    if (!evidence.failed) throw;
    evidence.words = telling_lines(error.what());
  }
  return evidence;
}

}  // namespace warpcheck
