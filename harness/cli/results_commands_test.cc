#include "cases/known_fault.h"
#include "results/results_file.h"
#include "testing/made_up_results.h"
#include "testing/support.h"

namespace warpcheck {
namespace {

// A host-only case whose variable is 42, and whose XML says `expected`.
void write_counting_case(const Sandbox &box, const std::string &name, int expected) {
  box.write(name + ".cu", "int main() {\n  int count = 42;\n  return count - 42;  // @counted\n}\n");
  box.write(name + ".xml", fmt::format(R"(<case><stop at="counted" on="host" needs-gpu="no">
                                            <value of="count" is="{}"/></stop></case>)",
                                       expected));
}

Finished run_on_host(const Sandbox &box, Strings arguments) {
  arguments.insert(arguments.begin(), {"run", "--no-gpu", "--flags", "debug"});
  return box.warpcheck(arguments);
}

TEST(Shards, MergeIntoWhatOneRunGives) {
  const Sandbox box;
  const Strings cases = {"host/frames", "host/cuda_types"};
  const auto run_into = [&](const std::string &out, const std::string &shard) {
    const Finished run = run_on_host(box, {cases[0], cases[1], "--shard", shard, "--out", out});
    EXPECT_EQ(run.exit.code, 0) << run.output;
  };
  run_into("whole", "1/1");
  // Three shards of two cases, so one is empty.
  for (const std::string shard : {"1", "2", "3"}) run_into(shard, shard + "/3");
  EXPECT_THAT(box.warpcheck({"merge", "1", "3"}).output, HasSubstr("missing: 2/3"));
  EXPECT_FALSE(fs::exists(box / "warpcheck-results"));
  EXPECT_THAT(box.warpcheck({"merge", "1", "2", "3", "--out", "2"}).output, HasSubstr("would be replaced"));
  ASSERT_EQ(box.warpcheck({"merge", "3", "1", "2"}).exit.code, 0);

  const Results merged = box.results();
  const auto verdict = [](const Result &r) { return std::tie(r.case_name, r.check, r.last.outcome); };
  EXPECT_TRUE(std::ranges::equal(merged.results, box.results("whole").results, {}, verdict, verdict));
  const Result stop = result_for(merged, "host/frames", "value:divided:host:count");
  EXPECT_THAT(read_file(box / "warpcheck-results" / split(stop.last.transcript, ':').front()), HasSubstr("frames.cu"));
  EXPECT_EQ(box.warpcheck({"gate", "whole", "warpcheck-results", "--no-gpu"}).exit.code, 0);
}

TEST(Shards, NoTranscriptLeadsOutOfItsFolder) {
  const Sandbox box;
  Results results = made_up_run({made_up_result("a", "x", Outcome::wrong)});
  results.results[0].last.transcript = "../private/1-0001.txt:1-2";
  write_results(results, box / "in");
  EXPECT_THAT(box.warpcheck({"merge", "in"}).output, HasSubstr("which is no transcript"));

  results.results[0].last.transcript = "transcripts/run-1/1-0001.txt:1-2";
  write_results(results, box / "in");
  fs::create_directories(box / "in/transcripts");
  fs::create_symlink(box.write("private/1-0001.txt", "mine").parent_path(), box / "in/transcripts/run-1");
  const Finished merge = box.warpcheck({"merge", "in"});
  EXPECT_EQ(merge.exit.code, 1);
  EXPECT_THAT(merge.output, HasSubstr("in lacks 1 transcript"));
  EXPECT_FALSE(fs::exists(box / "warpcheck-results/transcripts"));
}

TEST(Failures, AreRepeatedWithTheirToolchainAndCanBecomeKnown) {
  const Sandbox box;
  write_counting_case(box, "right", 42);
  write_counting_case(box, "mistaken", 43);
  ASSERT_EQ(run_on_host(box, {"host/frames"}).exit.code, 0);
  const fs::path debugger =
      box.script("gdb", "exec " + shell_quote(box.results().toolchains.at(0).cuda_gdb.path) + " \"$@\"");
  ASSERT_EQ(run_on_host(box, {"right.cu", "mistaken.cu", "--cuda-gdb", debugger, "--out", "first"}).exit.code, 1);

  const Finished again = box.warpcheck({"run", "--no-gpu", "--failed", "first", "--repeat", "3"});
  EXPECT_THAT(again.output, HasSubstr("failed 3 of 3 tries"));
  EXPECT_EQ(box.results().toolchains.at(0).cuda_gdb.path, debugger);
  EXPECT_THAT(box.results().cases, ElementsAre(testing::Key("mistaken")));

  ASSERT_EQ(box.warpcheck({"accept", "first", "--no-baseline"}).exit.code, 0);
  EXPECT_EQ(box.warpcheck({"run", "--no-gpu", "--failed", "first", "--known-faults", "first/known-faults-draft.xml"})
                .exit.code,
            0);
  EXPECT_EQ(result_for(box.results(), "mistaken", "value:counted:host:count").status, Status::known);
}

TEST(ReportCommand, DrawsAgainAndLeavesTheResults) {
  const Sandbox box;
  const std::string stored = read_file(project_root() / "harness/results/fixtures/format-1.json");
  box.write("in/results.json", stored);
  EXPECT_EQ(box.warpcheck({"report", "in"}).exit.code, 0);
  EXPECT_THAT(read_file(box / "in/junit.xml"), HasSubstr(R"(name="13.0 rdc" tests="3" failures="2")"));
  EXPECT_EQ(read_file(box / "in/results.json"), stored);
  EXPECT_EQ(box.warpcheck({"report", "in", "--out", "copy"}).exit.code, 0);
  EXPECT_EQ(read_file(box / "copy/junit.xml"), read_file(box / "in/junit.xml"));
  box.write("site/index.html", "mine");
  EXPECT_EQ(box.warpcheck({"report", "in", "--out", "site"}).exit.code, 2);
}

TEST(Accept, DraftsOnlyWhatFailedAloneAndSteadily) {
  std::vector<Result> list = {
      made_up_result("alone", "a<b", Outcome::missing), made_up_result("shared", "x", Outcome::wrong),
      made_up_result("flaky", "x", Outcome::wrong), made_up_result("control", "x", Outcome::wrong)};
  list[1].last.alone = false;
  list[2].status = Status::flaky;
  list[3].status = Status::ok;
  const Sandbox box;
  write_results(made_up_run(list), box / "in");
  box.write("in/known-faults-draft.xml", "edited");
  EXPECT_THAT(box.warpcheck({"accept", "in", "--no-baseline"}).output,
              HasSubstr("warpcheck run --failed in --isolate"));
  EXPECT_EQ(read_file(box / "in/known-faults-draft.xml"), "edited");
  const std::vector<KnownFault> faults = read_known_faults({box / "in/known-faults-draft-2.xml"});
  ASSERT_EQ(faults.size(), 1U);
  EXPECT_EQ(faults[0].check, list[0].check);
  EXPECT_EQ(faults[0].outcome, Outcome::missing);
  EXPECT_TRUE(faults[0].compiler.holds("13.0.88"));
  EXPECT_FALSE(faults[0].compiler.holds("13.1.80"));
}

TEST(Accept, KeepsTheLastBaselineAndRefusesPartialResults) {
  Sandbox box;
  box.environment["XDG_STATE_HOME"] = box / "state";
  const fs::path baseline = "state/warpcheck/nightly/baseline";
  write_results(made_up_run({made_up_result("a", "x")}), box / "first");
  Results second = made_up_run({made_up_result("b", "x")});
  write_results(second, box / "second");
  second.complete = false;
  write_results(second, box / "partial");
  EXPECT_EQ(box.warpcheck({"accept", "first"}).exit.code, 0);
  EXPECT_EQ(box.warpcheck({"accept", "partial"}).exit.code, 2);
  EXPECT_THAT(box.warpcheck({"accept", "second"}).output, HasSubstr("lack 1 case of the last baseline"));
  EXPECT_TRUE(box.results(baseline).cases.contains("b"));
  EXPECT_TRUE(box.results(baseline / "previous.json").cases.contains("a"));
}

Finished run_nightly(const Sandbox &box, Strings arguments) {
  arguments.insert(arguments.begin(),
                   {project_root() / "ci/nightly", "--state", "my state", "--keep=2", "--flags", "debug", "count.cu"});
  Environment environment = box.environment;
  environment["WARPCHECK"] = warpcheck_binary();
  return run_command({arguments, environment, box.path()}, Seconds(280));
}

TEST(Nightly, StaysRedUntilWaivedOrAccepted) {
  const Sandbox box;
  write_counting_case(box, "count", 42);
  const Finished first = run_nightly(box, {"--no-gpu"});
  ASSERT_EQ(first.exit.code, 0) << first.output;
  box.write("my state/nights/notes/keep.txt", "mine");
  box.write("my state/nights/.toolchains", "an older toolkit\n");
  write_counting_case(box, "count", 43);
  const Finished red = run_nightly(box, {"--no-gpu"});
  EXPECT_EQ(red.exit.code, 1);
  EXPECT_THAT(red.output, HasSubstr("Toolchains that are new or changed"));
  EXPECT_EQ(run_nightly(box, {"--no-gpu"}).exit.code, 1);
  box.write("waivers.xml", R"(<waivers><waiver case="count" reason="r" expires="9999-01-01"/></waivers>)");
  EXPECT_EQ(run_nightly(box, {"--no-gpu", "--waivers", "waivers.xml"}).exit.code, 0);
  EXPECT_EQ(run_nightly(box, {"--no-gpu"}).exit.code, 1);
  EXPECT_EQ(box.warpcheck({"accept", "my state/latest"}).exit.code, 0);
  EXPECT_EQ(run_nightly(box, {"--no-gpu"}).exit.code, 0);

  EXPECT_THAT(read_file(box / "my state/latest/gate.html"), HasSubstr("<title>warpcheck: Go ahead"));
  EXPECT_THAT(read_file(box / "my state/latest/index.html"), HasSubstr(R"("trend":[{)"));

  const auto is_night = [](const fs::path &entry) { return entry.string().ends_with('Z'); };
  EXPECT_EQ(std::ranges::count_if(fs::directory_iterator(box / "my state/nights"), is_night), 2);
  EXPECT_TRUE(fs::exists(box / "my state/nights/notes/keep.txt"));
}

TEST(Nightly, TakesNoBaselineFromANightWithoutAGpuOrWithFailures) {
  const Sandbox box;
  write_counting_case(box, "count", 43);
  const Finished night = run_nightly(box, {});
  EXPECT_EQ(night.exit.code, 2);
  EXPECT_THAT(night.output, HasSubstr("no usable GPU"));
  EXPECT_THAT(read_file(box / "my state/latest/gate.md"), HasSubstr("No verdict"));
  EXPECT_EQ(run_nightly(box, {"--no-gpu"}).exit.code, 1);
  EXPECT_FALSE(fs::exists(box / "my state/baseline"));
}

}  // namespace
}  // namespace warpcheck
