#include "triage/findings.h"

#include "base/error.h"
#include "base/parallel.h"
#include "compile/builder.h"
#include "results/results_file.h"
#include "run/run.h"
#include "run/selection.h"
#include "triage/bug.h"
#include "triage/script.h"

namespace warpcheck {
namespace {

// One check in which a known fault shows.
struct Example {
  const KnownFault *fault;
  const Case *subject;
  const Check *check;
  const FlagSet *flags;
};

std::vector<Toolchain> toolchains_at_hand(const ToolchainRequest &request) {
  std::vector<ToolchainPaths> all = resolve_toolchains(request);
  if (request.names.empty() && request.nvcc.empty() && request.cuda_gdb.empty()) {
    for (const ToolchainPaths &paths : discover_toolchains()) {
      if (!paths.nvcc.empty() && !paths.cuda_gdb.empty() && paths.nvcc != all.front().nvcc) all.push_back(paths);
    }
  }
  std::vector<Toolchain> toolchains(all.size());
  for_each_index(all.size(), all.size(), [&](size_t i) { toolchains[i] = identify_toolchain(all[i]); });
  return toolchains;
}

std::string versions_text(const ToolchainIdentity &tools) {
  return fmt::format("nvcc {}, cuda-gdb {}", tools.nvcc.version, tools.cuda_gdb.version);
}

class Shelf {
 public:
  Shelf(const FindingsOptions &options, const Say &say) : options_(options), say_(say) {
    RunOptions everything = options.run;
    everything.flags = {"all"};
    suite_ = select_suite(everything, corpus_stock());
    Strings known;
    for (const KnownFault &fault : suite_.known_faults) {
      if (!has(known, fault.id)) known.push_back(fault.id);
    }
    for (const std::string &id : options.faults) {
      if (!has(known, id)) fail("there is no known fault '{}'{}", id, suggestion(id, known));
    }
    std::ranges::copy_if(known, std::back_inserter(ids_),
                         [&](const std::string &id) { return options.faults.empty() || has(options.faults, id); });
    if (!options.newest.empty()) newest_ = read_results(options.newest);
    if (!options.run.no_gpu) gpus_ = {require_gpus("does what needs none").front()};
    machine_ = identify_machine(gpus_);
    toolchains_ = toolchains_at_hand(options.run.toolchains);
  }

  // `work` returns a line for the user, or fails. One fault's trouble does not stop the others.
  bool for_each_fault(std::string (Shelf::*work)(const std::string &id) const) const {
    std::mutex mutex;
    bool all_well = true;
    // Six keep a GPU busy; more would only leave more unfinished if the run is cut short.
    const size_t threads = std::min(cores_to_use(options_.run), gpus_.empty() ? ids_.size() : 6);
    for_each_index(ids_.size(), threads, [&](size_t i) {
      std::string line;
      bool well = true;
      try {
        line = (this->*work)(ids_[i]);
      } catch (const Error &error) {
        line = fmt::format("FAILED: {}", error.what());
        well = false;
      }
      const std::lock_guard lock(mutex);
      all_well = all_well && well;
      say_(ids_[i] + ": " + line);
    });
    return all_well;
  }

  std::string write(const std::string &id) const {
    if (fs::exists(folder_of(id))) return "is there already";
    Strings troubles;
    std::set<const Case *> tried;
    for (const Toolchain &toolchain : toolchains_) {
      for (const Example &example : examples_of(id)) {
        if (!can_run(example) || !holds(*example.fault, toolchain)) continue;
        if (tried.size() == 3 || !tried.insert(example.subject).second) continue;
        try {
          write_example(example, toolchain);
          return fmt::format("written from {} ({})", example.subject->name, versions_text(toolchain.identity));
        } catch (const Error &error) {
          troubles.push_back(fmt::format("{}: {}", example.subject->name, error.what()));
        }
      }
    }
    if (!troubles.empty()) fail("{}", join(troubles, "\n"));
    return options_.run.no_gpu ? "left out: it needs a GPU, or another toolchain"
                               : "left out: it needs another toolchain";
  }

  std::string check(const std::string &id) const {
    if (!fs::exists(folder_of(id))) return "has no folder";
    const std::string script = read_file(folder_of(id) / "reproduce.sh");
    const std::vector<Example> examples = examples_of(id);
    const auto example = std::ranges::find_if(examples, [&](const Example &one) {
      return contains(script, check_mark(one.subject->name, one.flags->name, one.check->id));
    });
    if (example == examples.end()) fail("its script makes a check that the fault no longer lists");
    if (options_.run.no_gpu && example->check->needs_gpu) return "left out: it needs a GPU";
    const auto [bad, good] = bad_and_good(*example);
    std::string text;
    for (const Toolchain *toolchain : {bad, good}) {
      if (toolchain == nullptr || (options_.only_good && toolchain == bad)) continue;
      const TempDir copy;
      fs::copy(folder_of(id), copy.path(), fs::copy_options::recursive);
      const Finished tried = run_reproducer(copy.path(), *toolchain, gpu(), options_.run.timeout);
      const std::string tools = versions_text(toolchain->identity);
      if (toolchain == bad ? !shows_fault(tried) : !tried.exit.ok()) {
        fail("{}with {} it should {}, but: {}\n{}", text, tools, toolchain == bad ? "fail" : "pass", last_line(tried),
             tried.output);
      }
      text += fmt::format("{} with {}; ", toolchain == bad ? "fails" : "passes", tools);
    }
    if (bad == nullptr && !options_.only_good) text += "no bad toolchain is at hand; ";
    if (good == nullptr) text += "no good toolchain is at hand; ";
    return text.substr(0, text.size() - 2);
  }

 private:
  fs::path folder_of(const std::string &id) const {
    if (contains(id, "/") || id.starts_with('.')) fail("that id cannot name a folder");
    return fs::path(options_.out) / "findings" / id;
  }

  Gpu gpu() const { return gpus_.empty() ? Gpu() : gpus_.front(); }

  bool holds(const KnownFault &fault, const Toolchain &toolchain) const {
    return fault.holds(toolchain.identity.nvcc.version, toolchain.identity.cuda_gdb.version, machine_.driver);
  }

  // With a GPU, a real stop tells more than the debug info does.
  bool can_run(const Example &example) const {
    if (options_.run.no_gpu) return !example.check->needs_gpu;
    return example.subject->trials.at(example.check->trial) != Trial::debug_info;
  }

  // The shortest program first.
  std::vector<Example> examples_of(const std::string &id) const {
    std::vector<Example> examples;
    for (const KnownFault &fault : suite_.known_faults) {
      const auto subject = std::ranges::find(suite_.cases, fault.case_name, &Case::name);
      if (fault.id != id || subject == suite_.cases.end()) continue;
      const auto flags = std::ranges::find_if(suite_.flag_sets, [&](const FlagSet &set) {
        const Strings &meant_for = subject->needs.flag_sets;
        return fault.holds_under(set.name) && (meant_for.empty() || has(meant_for, set.name));
      });
      if (flags == suite_.flag_sets.end()) continue;
      examples.push_back({&fault, &*subject, &*std::ranges::find(subject->checks, fault.check, &Check::id), &*flags});
    }
    std::ranges::stable_sort(examples, {}, [](const Example &example) {
      std::uintmax_t size = 0;
      for (const fs::path &file : example.subject->files) size += fs::file_size(file);
      return size;
    });
    return examples;
  }

  // A toolchain under which the check is known to fail in another way is neither.
  std::pair<const Toolchain *, const Toolchain *> bad_and_good(const Example &example) const {
    const auto age = [](const Toolchain *one) {
      return std::pair(parse_version(one->identity.nvcc.version), parse_version(one->identity.cuda_gdb.version));
    };
    const Toolchain *bad = nullptr;
    const Toolchain *good = nullptr;
    for (const Toolchain &toolchain : toolchains_) {
      bool spoilt = false;
      for (const KnownFault &fault : suite_.known_faults) {
        if (fault.case_name != example.subject->name || fault.check != example.check->id) continue;
        if (!holds(fault, toolchain) || !fault.holds_under(example.flags->name)) continue;
        spoilt = true;
        if (bad == nullptr && fault.id == example.fault->id) bad = &toolchain;
      }
      if (!spoilt && (good == nullptr || age(&toolchain) > age(good))) good = &toolchain;
    }
    return {bad, good};
  }

  std::string newest_text(const Example &example) const {
    for (const Result &result : newest_.results) {
      if (result.case_name != example.subject->name || result.check != example.check->id) continue;
      if (result.flags != example.flags->name || result.last.outcome == Outcome::skipped) continue;
      const auto tools = std::ranges::find(newest_.toolchains, result.toolchain, &ToolchainIdentity::name);
      if (tools == newest_.toolchains.end()) continue;
      return fmt::format("With the newest toolkit that was tried ({}) this check {}.", versions_text(*tools),
                         result.failed() ? "still fails: " + split(result.message, '\n').front() : "passes");
    }
    return "";
  }

  void write_example(const Example &example, const Toolchain &toolchain) const {
    Failure failure{.options = options_.run,
                    .subject = *example.subject,
                    .flags = *example.flags,
                    .check = *example.check,
                    .results = {.machine = machine_},
                    .toolchain = toolchain,
                    .gpu = gpu(),
                    .capability = choose_capability(options_.run.arch, gpus_),
                    .by_chance = example.fault->intermittent};
    const ToolchainPaths &paths = toolchain.paths;
    failure.options.toolchains = {.nvcc = paths.nvcc, .cuda_gdb = paths.cuda_gdb, .host_compiler = paths.host_compiler};
    if (!paths.name.empty()) failure.options.toolchains.names = {paths.name};
    Builder builder(toolchain, failure.capability, cache_, options_.run.build_timeout());
    const Program program = builder.get(failure.subject, failure.flags, Form::executable);
    for (int tries = failure.by_chance ? tries_for_chance : 1; tries > 0; --tries) {
      failure.results = try_once(failure, failure.subject, program, suite_.known_faults);
      failure.result = *std::ranges::find(failure.results.results, failure.check.id, &Result::check);
      if (failure.result.failed()) break;
    }
    if (failure.result.status != Status::known || failure.result.fault != example.fault->id)
      fail("{} gives '{}', which is not this fault. {}", failure.check.id, name_of(failure.result.last.outcome),
           failure.result.message);
    BugOptions bug{.out = folder_of(example.fault->id), .newest = newest_text(example)};
    std::ranges::transform(toolchains_, std::back_inserter(bug.named), &Toolchain::paths);
    write_bug_folder(failure, bug, [](const std::string &) {});
  }

  const FindingsOptions &options_;
  const Say &say_;
  Suite suite_;
  Strings ids_;
  Results newest_;
  std::vector<Gpu> gpus_;
  MachineIdentity machine_;
  std::vector<Toolchain> toolchains_;
  BuildCache cache_;
};

}  // namespace

bool write_findings(const FindingsOptions &options, const Say &say) {
  return Shelf(options, say).for_each_fault(&Shelf::write);
}

bool check_findings(const FindingsOptions &options, const Say &say) {
  return Shelf(options, say).for_each_fault(&Shelf::check);
}

}  // namespace warpcheck
