#include "run/build_bundle.h"

#include "base/error.h"
#include "base/parallel.h"
#include "compile/builder.h"
#include "compile/paths.h"
#include "run/plan.h"
#include "run/run.h"
#include "run/selection.h"

namespace warpcheck {
namespace {

// The plain executable of each case is there for --isolate and for second tries.
std::vector<BuiltProgram> programs_needed(const Suite &suite, Circumstances circumstances) {
  std::vector<BuiltProgram> programs = {{&suite.probe, &probe_flags()}, {&suite.carrier, &carrier_flags()}};
  std::set<std::tuple<const Case *, const FlagSet *, Form>> wanted;
  circumstances.driver_cuda = nullptr;
  for (const bool no_gpu : {false, true}) {
    circumstances.no_gpu = no_gpu;
    for (const std::vector<Job> &jobs : make_plan(suite, circumstances).builds) {
      for (const Form form : {Form::executable, jobs.front().form})
        wanted.emplace(jobs.front().subject, jobs.front().flags, form);
    }
  }
  // In this order a case's programs lie side by side, and compress against each other.
  for (const auto &[subject, flags, form] : wanted) programs.push_back({subject, flags, form});
  return programs;
}

}  // namespace

void build_bundle(const RunOptions &options, const std::function<void(const BuiltProgram &, size_t, size_t)> &built) {
  Suite suite = select_suite(options, corpus_stock());
  for (const Case &subject : suite.cases) {
    if (!subject.project.empty()) fail("{} needs its project's files, which a bundle does not hold", subject.name);
  }
  ToolchainRequest request = options.toolchains;
  request.needs_debugger = false;
  if (request.names.size() > 1) fail("a bundle holds the programs of one toolchain");
  const Toolchain toolchain = identify_toolchain(resolve_toolchains(request).at(0));
  ToolchainIdentity identity = toolchain.identity;
  const std::vector<Gpu> gpus = find_gpus().usable;
  if (options.arch.empty() && gpus.empty())
    fail("there is no GPU here to build for: name the other machine's with --arch, such as sm_90");
  const int capability = choose_capability(options.arch, gpus);
  identity.arch = fmt::format("sm_{}", capability);

  const BuildCache cache;
  refuse_paths_nvcc_misreads(suite.cases, suite.flag_sets, cache.folder());
  add_support_programs(suite, cache.folder());
  Builder builder(toolchain, capability, cache);
  std::vector<BuiltProgram> programs =
      programs_needed(suite, {identity.nvcc.version, capability, false, options.isolate});
  std::mutex mutex;
  size_t done = 0;
  for_each_index(programs.size(), cores_to_use(options), [&](size_t index) {
    BuiltProgram &entry = programs[index];
    entry.program = builder.get(*entry.subject, *entry.flags, entry.form);
    if (entry.subject == &suite.probe && !entry.program.built()) {
      fail("toolchain {} cannot build a trivial kernel:\n{}", identity.name, printable(entry.program.log));
    }
    const std::lock_guard lock(mutex);
    built(entry, ++done, programs.size());
  });
  write_bundle(options.bundle, suite, identity, programs);
}

}  // namespace warpcheck
