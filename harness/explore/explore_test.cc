#include <csignal>

#include "explore/backlog.h"
#include "explore/causes.h"
#include "explore/generate.h"
#include "explore/shrinker.h"
#include "observe/sharing.h"
#include "run/plan.h"
#include "testing/replayed_gpu.h"
#include "testing/watched_run.h"

namespace warpcheck::explore {
namespace {

const FlagSet debug_set{.name = "debug", .flags = {"-g", "-G"}, .device = Promise::values};
const FlagSet rdc_set{.name = "rdc", .flags = {"-g", "-G", "-rdc=true"}, .device = Promise::values};
const FlagSet lines_set{.name = "lineinfo", .flags = {"-lineinfo"}, .device = Promise::lines};

bool has_all(const Traits &traits, const Traits &wanted) { return std::ranges::includes(traits, wanted); }

// The first generated program with such a check, cut down to it.
Specimen first_with(CheckKind kind, const Traits &traits, const FlagSet &flags) {
  const TempDir folder;
  for (size_t number = 1;; ++number) {
    Specimen specimen{"p", generate(1, number), &flags, flags.device == Promise::lines};
    for (const auto &[line, probe] : write_case(specimen, folder.path(), "p").probes) {
      if (probe.kind != kind || !has_all(probe.traits, traits)) continue;
      specimen.only = probe;
      return specimen;
    }
  }
}

TEST(Explore, TheProgramsOfARoundShareOneSession) {
  const TempDir folder;
  Suite suite{.flag_sets = {debug_set}};
  for (size_t i = 0; i < 12; ++i) {
    const Specimen specimen{"p", generate(4, i), &debug_set};
    suite.cases.push_back(
        read_case(write_case(specimen, folder.path(), fmt::format("p{}", i), fmt::format("_{}", i)).files));
  }
  Company company;
  for (const std::vector<Job> &jobs : make_plan(suite, {"13.0", 90}).builds) {
    ASSERT_EQ(jobs.size(), 1U);
    EXPECT_EQ(jobs[0].form, Form::library);
    EXPECT_TRUE(company.admit(jobs[0]));
  }
}

// Shrinks against a made-up fault, which needs these traits and something of the source.
WrittenCase shrink_for(const Traits &traits, const std::function<bool(const std::string &)> &needs,
                       const fs::path &folder) {
  const auto shows = [&](const Specimen &specimen) {
    const WrittenCase written = write_case(specimen, folder, "p");
    return !written.probes.empty() && has_all(written.probes.begin()->second.traits, traits) &&
           needs(read_file(written.files.source));
  };
  Shrinker shrinker(first_with(CheckKind::value, traits, rdc_set), debug_set);
  EXPECT_TRUE(shows(shrinker.best()));
  int steps = 0;
  for (auto candidates = shrinker.propose(6); !candidates.empty() && steps < 20; candidates = shrinker.propose(6)) {
    std::vector<bool> verdicts;
    std::ranges::transform(candidates, std::back_inserter(verdicts), shows);
    shrinker.learn(verdicts);
    ++steps;
  }
  EXPECT_LT(steps, 20);
  return write_case(shrinker.best(), folder, "p");
}

TEST(Explore, ShrinkingLeavesOnlyTheTraitsThatAFaultNeeds) {
  const TempDir folder;
  const WrittenCase small = shrink_for(
      {"capture"}, [](const std::string &) { return true; }, folder.path());
  EXPECT_THAT(small.probes.begin()->second.traits, ElementsAre("call", "capture", "lambda"));
  EXPECT_LT(small.lines, 30U);
}

TEST(Explore, ShrinkingKeepsAnUnrelatedPartThatAFaultNeeds) {
  const TempDir folder;
  const auto has_function = [](const std::string &source) { return contains(source, "return sum;"); };
  const WrittenCase small = shrink_for({"rdc", "struct", "in-memory"}, has_function, folder.path());
  EXPECT_TRUE(has_function(read_file(small.files.source)));
  EXPECT_TRUE(has_all(small.probes.begin()->second.traits, {"rdc", "struct"}));
  EXPECT_LT(small.lines, 35U);
}

// The alarms that come of one check having this outcome.
std::vector<Alarm> alarms_for(const Specimen &specimen, Outcome outcome, const std::string &observed = "") {
  const TempDir folder;
  const WrittenCase written = write_case(specimen, folder.path(), "p");
  const Case subject = read_case(written.files);
  const Check &check = *std::ranges::find_if(subject.checks, [&](const Check &one) {
    return one.kind == specimen.only->kind && written.probes.contains(one.xml_line);
  });
  return find_alarms(specimen, written, subject, {{.check = check.id, .last = {outcome, true, observed}}});
}

TEST(Explore, ADeadVariableMayBeOptimizedOutButNotWrong) {
  const Specimen dead = first_with(CheckKind::value, {"dead", "in-register"}, debug_set);
  EXPECT_THAT(alarms_for(dead, Outcome::unavailable), IsEmpty());
  EXPECT_EQ(alarms_for(dead, Outcome::wrong).size(), 1U);
  EXPECT_EQ(alarms_for(first_with(CheckKind::value, {"counter"}, debug_set), Outcome::unavailable).size(), 1U);
}

TEST(Explore, OptimisedCodeMayLoseLinesAndFramesButNotGainThem) {
  const Specimen frames = first_with(CheckKind::backtrace, {"lambda"}, lines_set);
  EXPECT_THAT(alarms_for(frames, Outcome::not_reached), IsEmpty());
  EXPECT_THAT(alarms_for(frames, Outcome::wrong, "operator() at p.cu:9"), IsEmpty());
  EXPECT_EQ(alarms_for(frames, Outcome::wrong, "stranger at p.cu:3 < operator() at p.cu:9").size(), 1U);
  const Specimen lines = first_with(CheckKind::never, {}, lines_set);
  EXPECT_THAT(alarms_for(lines, Outcome::not_reached), IsEmpty());
  EXPECT_EQ(alarms_for(lines, Outcome::wrong).at(0).symptom.subject, Subject::line);
}

TEST(Explore, OneCauseTakesOnePlaceHoweverItsFailuresVary) {
  Backlog backlog;
  for (const Traits &traits :
       {Traits{"caller", "rdc"}, {"caller", "rdc", "call"}, {"64-bit", "dead", "call"}, {"dead", "double"}})
    backlog.add({}, {{Subject::value, Outcome::wrong, traits}});
  backlog.add({}, {{Subject::value, Outcome::unreadable, {"dead", "member", "method"}}});
  backlog.add({}, {{Subject::value, Outcome::missing, {"dead"}}});
  const auto texts = [](const std::vector<Suspect> &suspects) {
    Strings all;
    for (const Suspect &one : suspects) all.push_back(fmt::format("{} {}", one.alarm.symptom.text(), one.sightings));
    return all;
  };
  EXPECT_THAT(texts(Backlog(backlog).take(2)),
              ElementsAre("value wrong [dead double] 1", "value wrong [caller rdc] 2"));
  EXPECT_THAT(texts(backlog.take_rest()),
              ElementsAre("value wrong [dead double] 3", "value wrong [caller rdc] 2", "value missing [dead] 1"));
  EXPECT_TRUE(backlog.empty());
}

TEST(Explore, ACaptureDoesNotWaitBehindAPlainVariable) {
  const Symptom capture{Subject::value, Outcome::unreadable, {"capture", "dead", "lambda"}};
  EXPECT_FALSE(capture.is_akin({Subject::value, Outcome::wrong, {"64-bit", "dead", "in-register"}}));
  EXPECT_TRUE(capture.is_akin({Subject::value, Outcome::wrong, {"capture", "dead", "generic-lambda", "loop"}}));
}

std::vector<Cause> causes_under(const std::string &nvcc, const fs::path &file) {
  ToolchainIdentity tools;
  tools.nvcc.version = tools.cuda_gdb.version = nvcc;
  return read_causes({file}, read_known_faults({project_root() / "expected/known-faults.xml"}), tools, {});
}

TEST(Explore, ACauseHoldsOnlyWhereItsKnownFaultDoes) {
  const fs::path file = project_root() / "expected/known-causes.xml";
  const Alarm alarm{{Subject::value, Outcome::unreadable, {"call", "capture", "dead", "lambda"}}};
  const std::vector<Cause> causes = causes_under("13.0", file);
  ASSERT_NE(cause_of(alarm, causes), nullptr);
  EXPECT_EQ(cause_of(alarm, causes)->name, "lambda-captures");
  EXPECT_EQ(cause_of({{Subject::value, Outcome::missing, alarm.symptom.traits}}, causes), nullptr);
  EXPECT_EQ(cause_of(alarm, causes_under("13.2", file)), nullptr);
}

// All but the last were seen on an H100.
TEST(Explore, KnownFaultsAreRecognisedInAllTheirForms) {
  const std::vector<Cause> causes = causes_under("13.0", project_root() / "expected/known-causes.xml");
  const auto name_for = [&](Outcome outcome, const std::string &text) {
    const Strings traits = words(text);
    const Cause *cause = cause_of({{Subject::value, outcome, {traits.begin(), traits.end()}}}, causes);
    return cause == nullptr ? "" : cause->name;
  };
  EXPECT_EQ(name_for(Outcome::wrong, "call caller in-register rdc"), "caller-registers");
  EXPECT_EQ(name_for(Outcome::wrong, "64-bit call dead in-register parameter rdc"), "lambda-captures");
  EXPECT_EQ(name_for(Outcome::unreadable, "call dead member method rdc struct"), "lambda-captures");
  EXPECT_EQ(name_for(Outcome::missing, "call capture copy inlined lambda"), "inlined-declarations");
  EXPECT_EQ(name_for(Outcome::unreadable, "array bool in-register rdc reference"), "rdc-local-memory");
  EXPECT_EQ(name_for(Outcome::unreadable, "16-bit in-register pointer rdc struct vector"), "rdc-local-memory");
  EXPECT_EQ(name_for(Outcome::wrong, "64-bit call flags-keep in-register method template"), "lambda-captures");
  EXPECT_EQ(name_for(Outcome::wrong, "bool flags-few-registers in-register kernel-parameter"), "spilled-locals");
  EXPECT_EQ(name_for(Outcome::missing, "branch call rdc shared static-function template"), "rdc-shared-in-method");
  EXPECT_EQ(name_for(Outcome::wrong, "call in-register parameter rdc"), "");
}

TEST(Explore, AVariableThatIsNotDescribedExplainsTheOneThatShowsInItsPlace) {
  const std::vector<Cause> causes = {{"lost", {Subject::value, Outcome::missing, {"bool", "in-register"}}}};
  const auto explains = [&](const Traits &traits) {
    Alarm alarm{{Subject::type, Outcome::wrong, traits}};
    alarm.probe.traits = traits;
    alarm.probe.traits.insert("in-register");
    return cause_of(alarm, causes) != nullptr;
  };
  EXPECT_TRUE(explains({"bool", "hiding"}));
  EXPECT_FALSE(explains({"bool"}));
  EXPECT_FALSE(explains({"float", "hiding"}));
}

TEST(Explore, AMistakeInACauseIsAnError) {
  const Sandbox box;
  const auto error_in = [&](const std::string &attributes) {
    const fs::path file =
        box.write("c.xml", "<causes>\n<cause of='value' outcome='wrong' " + attributes + "/></causes>");
    return error_from([&] { causes_under("13.0", file); });
  };
  EXPECT_THAT(error_in("name='a' traits='lamda'"), HasSubstr("c.xml:2: there is no trait 'lamda'; did you mean"));
  EXPECT_THAT(error_in("fault='absent'"), HasSubstr("c.xml:2: there is no known fault 'absent'"));
  EXPECT_THAT(error_in(""), HasSubstr("either 'fault' or 'name'"));
}

TEST(Explore, AFolderWithFilesInItIsLeftAlone) {
  const Sandbox box;
  box.write("mine/summary.txt", "mine");
  const Finished refused = box.warpcheck({"explore", "--no-gpu", "--out", "mine"});
  EXPECT_EQ(refused.exit.code, 2);
  EXPECT_THAT(refused.output, HasSubstr("mine is there already"));
  EXPECT_EQ(read_file(box / "mine/summary.txt"), "mine");
}

TEST(Explore, PtxThatTheDriverCannotCompileIsNoCleanRun) {
  Sandbox box;
  use_replayed_gpu(box, "");
  box.write("driver.c", "int cuDriverGetVersion(int *version) { *version = 11080; return 0; }");
  ASSERT_TRUE(
      run_command({.arguments = words("cc -shared driver.c -o libcuda.so.1"), .folder = box.path()}, Seconds(60))
          .exit.ok());
  box.environment["LD_LIBRARY_PATH"] = box.path();
  const Finished refused = box.warpcheck(words("explore --flags ptx --programs 1"));
  EXPECT_EQ(refused.exit.code, 2);
  EXPECT_THAT(refused.output, HasSubstr("the driver is too old"));
}

// A flag set that promises values and describes no function is a real fault under any nvcc.
Strings explore_bare_build(const Sandbox &box) {
  box.write("flags.xml", "<flag-sets><flag-set name='bare' device='values' flags='-g -lineinfo'/></flag-sets>");
  return words("explore --no-gpu --seed 5 --programs 1 --jobs 2 --flag-sets flags.xml --flags bare --out out");
}

TEST(Explore, AFaultIsConfirmedShrunkGroupedAndWrittenAsACase) {
  const Sandbox box;
  const Finished explored = box.warpcheck(explore_bare_build(box));
  EXPECT_EQ(explored.exit.code, 1) << explored.output;
  const std::string summary = read_file(box / "out/summary.txt");
  EXPECT_THAT(summary, HasSubstr("1 finding, and 0 not confirmed"));
  EXPECT_THAT(summary, HasSubstr("Search: 1 build in "));
  EXPECT_THAT(summary, HasSubstr("line missing [flags-bare]"));
  EXPECT_EQ(causes_under("13.0", box / "out/causes.xml").at(0).symptom.text(), "line missing [flags-bare]");
  EXPECT_LT(std::ranges::count(read_file(box / "out/findings/1/seed5_1.cu"), '\n'), 25);
  const Finished again = box.warpcheck(words(between(summary, "again: warpcheck ", "\n")));
  EXPECT_EQ(again.exit.code, 1) << again.output;
  EXPECT_THAT(again.output, HasSubstr("contains no code"));
}

TEST(Explore, WhatWaitsWhenTimeIsUpIsStillConfirmed) {
  const Sandbox box;
  Strings arguments = explore_bare_build(box);
  arguments.insert(arguments.end(), {"--minutes", "0.001", "--no-bug-folders"});
  const Finished explored = box.warpcheck(arguments);
  EXPECT_EQ(explored.exit.code, 1) << explored.output;
  EXPECT_THAT(explored.output, HasSubstr("not fully shrunk"));
  EXPECT_THAT(explored.output, HasSubstr("and 0 not confirmed"));
}

TEST(Explore, AnInterruptedRunKeepsWhatItFound) {
  const Sandbox box;
  WatchedRun run(box, explore_bare_build(box));
  ASSERT_TRUE(eventually([&] { return is_file(box / "out/findings/1/seed5_1.xml"); }));
  run.signal(SIGTERM);
  const Finished interrupted = run.finish();
  EXPECT_EQ(interrupted.exit.code, 2) << interrupted.output;
  EXPECT_THAT(read_file(box / "out/summary.txt"), HasSubstr("not fully shrunk"));
  EXPECT_THAT(read_case({"p", box / "out/findings/1/seed5_1.cu", box / "out/findings/1/seed5_1.xml"}).checks,
              Not(IsEmpty()));
}

}  // namespace
}  // namespace warpcheck::explore
