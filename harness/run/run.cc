#include "run/run.h"

#include <fmt/chrono.h>

#include "base/error.h"
#include "base/parallel.h"
#include "bundle/bundle.h"
#include "cases/build_spec.h"
#include "compile/builder.h"
#include "compile/paths.h"
#include "run/case_record.h"
#include "run/dump_run.h"
#include "run/earlier_run.h"
#include "run/pipeline.h"
#include "run/resume.h"
#include "run/selection.h"

namespace warpcheck {
namespace {

Stock bundle_stock(const Bundle &bundle) {
  const Manifest &manifest = bundle.manifest();
  Stock stock{.built_flag_sets = manifest.flag_sets};
  for (const BundledCase &bundled : manifest.cases) stock.cases.push_back(bundle.files_of(bundled));
  for (const std::string &name : manifest.flag_set_files) stock.flag_set_files.push_back(bundle.folder() / name);
  for (const std::string &name : manifest.known_fault_files) stock.known_fault_files.push_back(bundle.folder() / name);
  return stock;
}

std::vector<Toolchain> choose_toolchains(const RunOptions &options, const Bundle *bundle) {
  ToolchainRequest request = options.toolchains;
  request.needs_compiler = bundle == nullptr && options.dump.empty();
  std::vector<Toolchain> toolchains;
  for (const ToolchainPaths &paths : resolve_toolchains(request)) {
    Toolchain toolchain = identify_toolchain(paths);
    ToolchainIdentity &identity = toolchain.identity;
    if (!options.dump.empty()) identity.cleared.clear();  // nothing is built or run
    if (bundle != nullptr) {
      identity.nvcc = bundle->manifest().toolchain.nvcc;
      identity.host_compiler = bundle->manifest().toolchain.host_compiler;
      identity.name = name_by_versions(identity);
    }
    // Two builds with one version are told apart by content, and failing that by their turn.
    const auto taken = [&] {
      return std::ranges::any_of(toolchains, [&](auto &other) { return other.identity.name == identity.name; });
    };
    const std::string name = identity.name;
    if (taken())
      identity.name += "-" + identity.nvcc.fingerprint.substr(0, 4) + identity.cuda_gdb.fingerprint.substr(0, 4);
    if (taken()) identity.name = fmt::format("{}-{}", name, toolchains.size() + 1);
    toolchains.push_back(std::move(toolchain));
  }
  return toolchains;
}

size_t checks_in(const Plan &plan) {
  size_t count = plan.skips.size();
  for (const std::vector<Job> &jobs : plan.builds) {
    for (const Job &job : jobs) count += job.checks.size();
  }
  return count;
}

class Run {
 public:
  Run(const RunOptions &options, fs::path transcripts, RunListener &listener, Results &results)
      : options_(options), transcripts_(std::move(transcripts)), listener_(listener), results_(results) {
    if (!options.bundle.empty()) bundle_.emplace(options.bundle);
    const Stock stock = bundle_ ? bundle_stock(*bundle_) : corpus_stock();
    suite_ = select_suite(options, stock);
    for (Case &subject : suite_.cases) subject.unpacked_in = bundle_ ? bundle_->folder() / Bundle::sources : "";
    if (!options.no_gpu && options.dump.empty()) gpus_ = require_gpus("runs the checks that need none");
    capability_ = choose_capability(bundle_ ? bundle_->manifest().toolchain.arch : options.arch, gpus_);
    toolchains_ = choose_toolchains(options, bundle_ ? &*bundle_ : nullptr);

    results.mode = !options.dump.empty() ? "dump" : (options.no_gpu ? "no-gpu" : "gpu");
    if (!options.shard.empty()) results.shard = Shard::parse(options.shard);
    results.selection = suite_.selection;
    results.machine = identify_machine(gpus_);
    for (const Case &subject : suite_.cases) {
      results.cases[subject.name] = record_of(subject, case_argument(subject, stock));
    }
    if (!options.dump.empty()) return;
    for (Toolchain &toolchain : toolchains_) toolchain.identity.arch = fmt::format("sm_{}", capability_);
    if (!bundle_) refuse_paths_nvcc_misreads(suite_.cases, suite_.flag_sets, cache_.emplace().folder());
    add_support_programs(suite_, bundle_ ? bundle_->folder() : cache_->folder());
    if (bundle_) suite_.probe = read_case(bundle_->files_of(bundle_->manifest().probe));
    if (options.resume) continue_from(options.out, toolchains_, results);
  }

  void carry_out_all() {
    for (size_t index = 0; index < toolchains_.size(); ++index) {
      const Toolchain &toolchain = toolchains_[index];
      if (index == results_.toolchains.size()) results_.toolchains.push_back(toolchain.identity);
      results_.again[toolchain.identity.name] = options_to_repeat(options_, index);
      carry_out_one(toolchain, transcripts_ / fmt::format("{}-", index + 1));
    }
  }

 private:
  void carry_out_one(const Toolchain &toolchain, const fs::path &transcript_prefix) {
    Recorder recorder(results_, listener_, toolchain.identity, suite_.known_faults);
    SittingSetup sitting{&toolchain, "", Seconds(options_.timeout), fs::absolute(options_.out), transcript_prefix};
    if (!options_.dump.empty()) {
      listener_.toolchain_started(results_, toolchain.identity, 0);
      sitting.transcript += "0001.txt";
      return judge_dump(suite_, options_.dump, sitting, recorder);
    }
    Plan plan = make_plan(suite_, {toolchain.identity.nvcc.version, capability_, options_.no_gpu, options_.isolate});
    listener_.toolchain_started(results_, toolchain.identity, checks_in(plan));
    if (options_.resume) keep_finished(plan, toolchain.identity.name, recorder);
    std::optional<Builder> builder;
    if (cache_) builder.emplace(toolchain, capability_, *cache_, options_.build_timeout());
    Programs &programs = builder ? static_cast<Programs &>(*builder) : *bundle_;
    carry_out(plan, {suite_, programs, sitting, gpus_, cores_to_use(options_), options_.repeat, !options_.isolate},
              recorder);
    if (!builder) return;
    recorder.add_timing("builds_compiled", static_cast<double>(builder->compiled()));
    recorder.add_timing("builds_reused", static_cast<double>(builder->reused()));
  }

  void keep_finished(Plan &plan, const std::string &toolchain, Recorder &recorder) {
    const auto ours = [&](const Result &result) { return result.toolchain == toolchain; };
    std::vector<Result> earlier;
    std::ranges::copy_if(results_.results, std::back_inserter(earlier), ours);
    const std::vector<Result> kept = take_finished_jobs(plan, earlier, options_, recorder);
    std::erase_if(results_.results, ours);
    recorder.add_timing("checks_kept", static_cast<double>(kept.size()));
    recorder.record(kept);
  }

  const RunOptions &options_;
  fs::path transcripts_;
  RunListener &listener_;
  Results &results_;
  std::optional<Bundle> bundle_;
  std::optional<BuildCache> cache_;
  Suite suite_;
  std::vector<Gpu> gpus_;
  int capability_ = 0;
  std::vector<Toolchain> toolchains_;
};

}  // namespace

void run_selection(const RunOptions &options, const fs::path &transcripts, RunListener &listener, Results &results) {
  // To the millisecond, since the trend orders runs by it, and two short ones can start within a second.
  const auto now =
      std::chrono::floor<std::chrono::milliseconds>(std::chrono::system_clock::now().time_since_epoch()).count();
  results.started = fmt::format("{:%FT%T}.{:03}Z", fmt::gmtime(static_cast<std::time_t>(now / 1000)), now % 1000);
  results.complete = false;
  Run(with_earlier_toolchains(options), transcripts, listener, results).carry_out_all();
  results.complete = true;
}

Strings options_to_repeat(const RunOptions &options, size_t toolchain) {
  Strings again;
  const auto add = [&](const char *option, const std::string &value) {
    if (!value.empty()) again.insert(again.end(), {option, value});
  };
  if (!options.toolchains.names.empty()) add("--toolchain", options.toolchains.names.at(toolchain));
  add("--nvcc", options.toolchains.nvcc);
  add("--cuda-gdb", options.toolchains.cuda_gdb);
  add("--host-compiler", options.toolchains.host_compiler);
  add("--arch", options.arch);
  add("--bundle", options.bundle);
  add("--dump", options.dump);
  for (const std::string &file : options.flag_set_files) add("--flag-sets", file);
  if (options.no_gpu) again.emplace_back("--no-gpu");
  return again;
}

int choose_capability(const std::string &arch, const std::vector<Gpu> &gpus) {
  if (arch.empty()) return gpus.empty() ? 90 : gpus.front().capability;
  const std::optional<int> capability = parse_capability(arch);
  if (!capability) fail("--arch is an architecture such as sm_90, not '{}'", arch);
  return *capability;
}

size_t cores_to_use(const RunOptions &options) { return options.jobs > 0 ? options.jobs : allotted_cores(); }

}  // namespace warpcheck
