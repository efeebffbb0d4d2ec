#include "explore/laboratory.h"

#include "base/error.h"
#include "base/parallel.h"
#include "run/pipeline.h"
#include "run/run.h"
#include "run/selection.h"
#include "witness/verify.h"

namespace warpcheck::explore {
namespace {

std::vector<Gpu> gpus_for(const RunOptions &options) {
  if (options.no_gpu) return {};
  Gpus found = find_gpus();
  if (found.usable.empty()) fail("no usable GPU: {}.\n--no-gpu checks the debug info alone.", found.why_none);
  return std::move(found.usable);
}

Toolchain toolchain_for(const RunOptions &options) {
  if (options.toolchains.names.size() > 1) fail("give one --toolchain");
  return identify_toolchain(resolve_toolchains(options.toolchains).front());
}

Suite suite_without_cases(const RunOptions &options) {
  Suite suite = select_suite(options, corpus_stock());
  suite.cases.clear();
  std::erase_if(suite.flag_sets, [](const FlagSet &flags) { return flags.device == Promise::nothing; });
  if (suite.flag_sets.empty()) fail("those flag sets promise nothing on the device, so there is nothing to explore");
  return suite;
}

// Generated programs are built once, and must not push the corpus out of the user's cache.
class PassingPrograms : public Programs {
 public:
  PassingPrograms(const Suite &suite, Builder &support, const Toolchain &toolchain, int capability, Seconds timeout)
      : suite_(suite), support_(support), builder_(toolchain, capability, cache_, timeout) {}

  Program get(const Case &subject, const FlagSet &flags, Form form) override {
    return (suite_.includes(subject, flags) ? builder_ : support_).get(subject, flags, form);
  }

 private:
  const Suite &suite_;
  Builder &support_;
  TempDir folder_;
  BuildCache cache_{folder_.path()};
  Builder builder_;
};

class Unheard : public RunListener {
  void toolchain_started(const Results & /*so_far*/, const ToolchainIdentity & /*toolchain*/,
                         size_t /*checks*/) override {}
  void finished(const Results & /*so_far*/, const std::vector<Result> & /*results*/) override {}
};

Examination summarise(const Specimen &specimen, const WrittenCase &written, const Case &subject,
                      const std::vector<Result> &results) {
  Examination examination{find_alarms(specimen, written, subject, results)};
  for (const Result &result : results) {
    if (result.last.outcome >= Outcome::not_reached) continue;
    ++examination.checks;
    if (result.is_device_value()) ++examination.values;
  }
  return examination;
}

}  // namespace

Laboratory::Laboratory(RunOptions options)
    : options_(std::move(options)),
      suite_(suite_without_cases(options_)),
      debug_(select_flag_sets(read_flag_sets(suite_.flag_set_files), {"debug"}).front()),
      gpus_(gpus_for(options_)),
      machine_(identify_machine(gpus_)),
      capability_(choose_capability(options_.arch, gpus_)),
      toolchain_(toolchain_for(options_)),
      support_builder_(toolchain_, capability_, cache_, Seconds(10 * options_.timeout)) {
  toolchain_.identity.arch = fmt::format("sm_{}", capability_);
  add_support_programs(suite_, cache_.folder());
}

std::vector<Examination> Laboratory::examine(const std::vector<Specimen> &specimens, bool alone) {
  const TempDir folder;
  Suite suite = suite_;
  suite.known_faults.clear();  // they are about the corpus
  std::vector<WrittenCase> written(specimens.size());
  std::vector<Case> cases(specimens.size());
  for_each_index(specimens.size(), cores_to_use(options_), [&](size_t i) {
    // Alone, it is the very program that will be reported.
    written[i] = write_case(specimens[i], folder.path(), fmt::format("p{}", i), alone ? "" : fmt::format("_{}", i));
    if (!written[i].probes.empty()) cases[i] = read_case(written[i].files);
  });
  for (size_t i = 0; i < specimens.size(); ++i) {
    if (written[i].probes.empty()) continue;
    const FlagSet &flags = *specimens[i].flags;
    suite.cases.push_back(cases[i]);
    suite.only.emplace(cases[i].name, flags.name);
    if (std::ranges::count(suite.flag_sets, flags.name, &FlagSet::name) == 0) suite.flag_sets.push_back(flags);
  }
  std::vector<Examination> examinations(specimens.size());
  if (suite.cases.empty()) return examinations;

  Results results;
  Unheard listener;
  Recorder recorder(results, listener, toolchain_.identity, suite.known_faults);
  PassingPrograms programs(suite, support_builder_, toolchain_, capability_, Seconds(10 * options_.timeout));
  carry_out(make_plan(suite, {toolchain_.identity.nvcc.version, capability_, options_.no_gpu, alone}),
            {.suite = suite,
             .programs = programs,
             .sitting = {.toolchain = &toolchain_, .timeout = Seconds(options_.timeout)},
             .gpus = gpus_,
             .cores = cores_to_use(options_),
             .share = !alone && !options_.no_gpu,
             .second_tries = false},
            recorder);

  std::map<std::string, std::vector<Result>> by_case;
  for (Result &result : results.results) by_case[result.case_name].push_back(std::move(result));
  for (size_t i = 0; i < specimens.size(); ++i)
    examinations[i] = summarise(specimens[i], written[i], cases[i], by_case[cases[i].name]);
  return examinations;
}

Strings Laboratory::doubts_about(const std::vector<Specimen> &specimens) const {
  if (specimens.empty()) return {};
  const TempDir folder;
  RunOptions options = options_;
  options.flags = {debug_.name};
  // With no GPU the witness is only built, which shows that each name is in scope at its line.
  options.no_gpu = false;
  for (Specimen specimen : specimens) {
    if (!specimen.only) specimen.only.emplace();
    options.cases.push_back(write_case(specimen, folder.path(), std::to_string(options.cases.size())).files.source);
  }
  Strings doubts(specimens.size());
  try {
    for (const Confirmation &said : verify_cases(options, options_.no_gpu, [](size_t, size_t) {})) {
      if (said.kind == Confirmation::Kind::confirmed) continue;
      doubts.at(to_number<size_t>(said.case_name).value()) = fmt::format("{}: {}", name_of(said.kind), said.detail);
    }
  } catch (const Error &error) {
    doubts.assign(doubts.size(), error.what());  // as for a lone case that does not build
  }
  return doubts;
}

}  // namespace warpcheck::explore
