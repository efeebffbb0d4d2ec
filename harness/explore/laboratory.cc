#include "explore/laboratory.h"

#include "base/error.h"
#include "base/parallel.h"
#include "process/interrupt.h"
#include "run/pipeline.h"
#include "run/run.h"
#include "run/selection.h"
#include "witness/verify.h"

namespace warpcheck::explore {
namespace {

std::vector<Gpu> gpus_for(const RunOptions &options) {
  if (options.no_gpu) return {};
  return require_gpus("checks the debug info alone");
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

struct Round {
  TempDir folder;
  Suite suite;
  std::vector<Specimen> specimens;
  std::vector<WrittenCase> written;
  std::vector<Case> cases;
  bool share = false;
  Plan plan;
  std::unique_ptr<Programs> programs;
  std::atomic<double> build_seconds = 0;
};

Laboratory::Laboratory(RunOptions options)
    : options_(std::move(options)),
      suite_(suite_without_cases(options_)),
      debug_(select_flag_sets(read_flag_sets(suite_.flag_set_files), {"debug"}).front()),
      gpus_(gpus_for(options_)),
      machine_(identify_machine(gpus_)),
      capability_(choose_capability(options_.arch, gpus_)),
      toolchain_(toolchain_for(options_)),
      support_builder_(toolchain_, capability_, cache_, options_.build_timeout()) {
  toolchain_.identity.arch = fmt::format("sm_{}", capability_);
  const auto cannot_start = [&](const FlagSet &flags) { return is_too_new_for_driver(flags, circumstances(false)); };
  if (std::ranges::all_of(suite_.flag_sets, cannot_start))
    fail("the driver is too old to compile this nvcc's PTX, so there is nothing to explore");
  add_support_programs(suite_, cache_.folder());
}

Circumstances Laboratory::circumstances(bool alone) const {
  return {toolchain_.identity.nvcc.version, capability_, options_.no_gpu, alone};
}

std::shared_ptr<Round> Laboratory::prepare(std::vector<Specimen> specimens, bool alone) {
  auto round = std::make_shared<Round>();
  Suite &suite = round->suite = suite_;
  suite.known_faults.clear();  // they are about the corpus
  round->share = !alone && !options_.no_gpu;
  round->written.resize(specimens.size());
  round->cases.resize(specimens.size());
  for_each_index(specimens.size(), cores_to_use(options_), [&](size_t i) {
    // Alone, it is the very program that will be reported.
    WrittenCase &written = round->written[i] =
        write_case(specimens[i], round->folder.path(), fmt::format("p{}", i), alone ? "" : fmt::format("_{}", i));
    if (!written.probes.empty()) round->cases[i] = read_case(written.files);
  });
  for (size_t i = 0; i < specimens.size(); ++i) {
    if (round->written[i].probes.empty()) continue;
    const FlagSet &flags = *specimens[i].flags;
    suite.cases.push_back(round->cases[i]);
    suite.only.emplace(round->cases[i].name, flags.name);
    if (std::ranges::count(suite.flag_sets, flags.name, &FlagSet::name) == 0) suite.flag_sets.push_back(flags);
  }
  round->specimens = std::move(specimens);
  round->plan = make_plan(suite, circumstances(alone));
  round->programs =
      std::make_unique<PassingPrograms>(suite, support_builder_, toolchain_, capability_, options_.build_timeout());

  std::vector<Job> builds = {{.subject = &suite.probe, .flags = &probe_flags()}};
  if (round->share) builds.push_back({.subject = &suite.carrier, .flags = &carrier_flags()});
  for (const std::vector<Job> &jobs : round->plan.builds) builds.push_back(jobs.front());
  for_each_index(builds.size(), cores_to_use(options_), [&](size_t i) {
    throw_if_interrupted();
    const Clock::time_point start = Clock::now();
    round->programs->get(*builds[i].subject, *builds[i].flags, builds[i].form);
    round->build_seconds += Seconds(Clock::now() - start).count();
  });
  return round;
}

std::vector<Examination> Laboratory::examine(Round &round, Costs &costs) {
  std::vector<Examination> examinations(round.specimens.size());
  if (round.suite.cases.empty()) return examinations;

  Results results;
  DeafListener listener;
  Recorder recorder(results, listener, toolchain_.identity, round.suite.known_faults);
  carry_out(round.plan,
            {.suite = round.suite,
             .programs = *round.programs,
             .sitting = {.toolchain = &toolchain_, .timeout = Seconds(options_.timeout)},
             .gpus = gpus_,
             .cores = cores_to_use(options_),
             .share = round.share,
             .second_tries = false,
             .probed = std::exchange(probed_, true)},
            recorder);
  costs.builds += round.plan.builds.size();
  costs.build_seconds += round.build_seconds;
  costs.sessions += static_cast<size_t>(results.timings["sessions"]);
  costs.resumes += static_cast<size_t>(results.timings["resumes"]);
  costs.debugger_seconds += results.timings["debugger_seconds"];

  std::map<std::string, std::vector<Result>> by_case;
  for (Result &result : results.results) by_case[result.case_name].push_back(std::move(result));
  for (size_t i = 0; i < examinations.size(); ++i)
    examinations[i] = summarise(round.specimens[i], round.written[i], round.cases[i], by_case[round.cases[i].name]);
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
