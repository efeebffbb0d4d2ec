#include "base/error.h"
#include "base/resources.h"
#include "cases/case_file.h"
#include "compile/suite.h"
#include "doctor/narrow.h"
#include "doctor/visit.h"
#include "judge/verdict.h"
#include "observe/sitting.h"
#include "run/gpu_turn.h"

namespace warpcheck {
namespace {

// With no debugger. The loader's own account tells which libcuda the runtime found.
std::string run_probe(const Visit &visit) {
  Evidence &evidence = visit.evidence;
  const std::vector<Gpu> &gpus = evidence.gpus.usable;
  Environment environment = debugger_surroundings(visit.toolchain.paths);
  environment["LD_DEBUG"] = "libs";
  if (!gpus.empty() || !evidence.wants_gpu)
    environment["CUDA_VISIBLE_DEVICES"] = gpus.empty() ? "" : gpus.front().selector;
  const Finished finished = run_command({{visit.program.file}, environment, visit.scratch}, visit.timeout);
  std::string words;
  for (const std::string &line : split(finished.output, '\n')) {
    const fs::path loaded = between(line + "\n", "calling init: ", "\n");
    if (loaded.filename().string().starts_with("libcuda.so")) evidence.driver_library = loaded;
    if (!line.empty() && !to_number(line.substr(0, line.find(":\t")))) words += line + "\n";
  }
  evidence.status = between(words, "status=", "\n");
  evidence.debugger_library = is_file(evidence.driver_library.parent_path() / "libcudadebugger.so.1");
  if (!finished.exit.ok() || evidence.status.empty()) fail("{}the program {}", words, finished.exit.text());
  if (!evidence.wants_gpu) return "as far as its first CUDA call";
  if (evidence.status != "cudaSuccess" || gpus.empty()) throw Error(words);
  return fmt::format("{}, driver {}", gpus.front().name, gpus.front().driver);
}

std::string start_cuda_gdb(Visit &visit, const ToolchainRequest &request) {
  const ToolchainPaths paths = resolve_toolchains(request).at(0);
  Evidence &evidence = visit.evidence;
  evidence.tools.cuda_gdb.path = paths.cuda_gdb;
  const Environment full = debugger_surroundings(paths);
  const auto failure = [&](const Environment &tried) {
    return visit.failure_of({{paths.cuda_gdb, "-nx", "-batch", "-ex", "show version"}, tried, visit.scratch});
  };
  if (const std::optional<std::string> words = failure(full)) {
    const Environment bare = bare_environment(visit.scratch);
    if (!failure(bare))
      evidence.culprits = narrow_environment(bare, full, [&](auto &tried) { return failure(tried).has_value(); });
    throw Error(*words);
  }
  visit.toolchain.paths = paths;
  visit.toolchain.debug_environment = full;
  evidence.tools.cuda_gdb.version = cuda_gdb_version(paths);
  for (const char *name : {"cuobjdump", "nvdisasm"}) {
    const bool beside = find_program(fs::canonical(paths.cuda_gdb).replace_filename(name), {}).has_value();
    if (!beside && !find_program(name, full)) evidence.missing_disassemblers.emplace_back(name);
  }
  return fmt::format("{} {}", paths.cuda_gdb.string(), evidence.tools.cuda_gdb.version);
}

// The debugger's warnings and errors, and the program's.
std::string complaints_in(const fs::path &transcript) {
  std::string words;
  bool started = false;
  for (const std::string &line : split(read_head(transcript, mebibyte).value_or(""), '\n')) {
    // Before this come the complaints about settings that a version lacks.
    started = started || contains(line, "-exec-run");
    if (!started || line.size() < 3 || line.starts_with('>')) continue;
    const std::optional<MiRecord> record = line.starts_with('<') ? parse_mi(line.substr(2)) : std::nullopt;
    if (!record) {
      words += line.substr(2) + "\n";
    } else if (record->type == '&' ||
               (record->type == '~' && (contains(record->body.text, "CUDA ") || contains(record->body.text, "rror")))) {
      words += record->body.text;
    }
  }
  return words;
}

// Makes the case's checks on one side, in a session of their own. An empty `tmpdir` gives it a private one.
void require_stops(const Visit &visit, const Case &subject, Side side, const fs::path &tmpdir = {}) {
  Job job{.subject = &subject, .flags = &probe_flags(), .program = visit.program};
  for (const Check &check : subject.checks) {
    if (subject.trials.at(check.trial) == Trial::stops && check.place.side == side) job.checks.push_back(&check);
  }
  if (job.checks.empty()) fail("the probe has nothing to check");
  const Gpu gpu = side == Side::device ? visit.evidence.gpus.usable.at(0) : Gpu();
  const auto connect = [&](Command command) {
    if (!tmpdir.empty()) command.environment["TMPDIR"] = fs::absolute(tmpdir);
    return start_debugger(std::move(command));
  };
  const GpuTurn turn(gpu);
  const SittingSetup setup{&visit.toolchain, gpu.selector, visit.timeout, visit.scratch, "transcript.txt", connect};
  const Observed observed = prepare_alone(setup, job)->run().at(0);
  for (const Check *check : job.checks) {
    const Verdict verdict = judge(subject, *check, observed.checks.at(check));
    if (verdict.outcome != Outcome::pass)
      throw Error(complaints_in(visit.scratch / setup.transcript) + verdict.message);
  }
}

}  // namespace

void try_debugging(Visit &visit, const ToolchainRequest &request) {
  visit.attempt(Link::run, [&] { return run_probe(visit); });
  visit.attempt(Link::debugger, [&] { return start_cuda_gdb(visit, request); });
  visit.attempt(Link::host_stop, [&] {
    require_stops(visit, visit.probe, Side::host);
    return "and read a variable";
  });
  if (!visit.evidence.wants_gpu) return;
  visit.attempt(Link::kernel_stop, [&] {
    require_stops(visit, visit.probe, Side::device);
    return "on the right line and thread";
  });
  visit.attempt(Link::step, [&] {
    write_file(visit.scratch / "step.xml", resource("probe-step.xml"));
    require_stops(visit, read_case({"(step)", visit.probe.source, visit.scratch / "step.xml"}), Side::device);
    return "to the kernel's next line";
  });
  // warpcheck gives every session a TMPDIR of its own; a user's plain cuda-gdb gets none.
  visit.attempt(Link::shared_tmpdir, [&] {
    require_stops(visit, visit.probe, Side::device, visit.evidence.tmpdir);
    return visit.evidence.tmpdir.string();
  });
}

}  // namespace warpcheck
