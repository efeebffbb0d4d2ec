// The real binary when it is stopped, runs out of disk, or is not alone on the machine.
#include <csignal>

#include "testing/host_case.h"
#include "testing/replayed_gpu.h"
#include "testing/watched_run.h"

namespace warpcheck {
namespace {

Strings with_more(Strings arguments, const Strings &more) {
  arguments.insert(arguments.end(), more.begin(), more.end());
  return arguments;
}

void expect_refusal(const Finished &run, const std::string &cause) {
  EXPECT_EQ(run.exit.code, 2) << run.output;
  EXPECT_THAT(run.output, HasSubstr(cause));
}

std::set<std::string> cases_with_results(const Sandbox &box) {
  std::set<std::string> names;
  try {
    for (const Result &result : box.results().results) names.insert(result.case_name);
  } catch (const Error &) {
    // There are none yet.
  }
  return names;
}

// Logs each case as it starts, and holds the third while the file `hold` exists.
constexpr const char *hold_third_case = R"([[ $1 == probe ]] && exit; echo "$1" >>"$BOX/started"
    while [[ -e $BOX/hold && $(wc -l <"$BOX/started") == 3 ]]; do sleep 0.05; done)";

class StoppedRun : public testing::TestWithParam<int> {};

TEST_P(StoppedRun, KeepsWhatWasFinishedAndResumes) {
  Sandbox box;
  const Strings run =
      with_more(use_replayed_gpu(box, hold_third_case), {"two_kernels", "late_warp", "stepping/step_and_finish"});
  ASSERT_EQ(box.warpcheck(run).exit.code, 0);
  const Results whole = box.results();
  fs::copy(box / "warpcheck-results", box / "before");
  fs::remove(box / "started");

  box.write("hold", "");
  WatchedRun stopped(box, run);
  ASSERT_TRUE(eventually([&] { return !box.results().complete && cases_with_results(box).size() == 2; }));
  ASSERT_TRUE(eventually([&] { return words(read_file(box / "started")).size() == 3; }));
  expect_refusal(box.warpcheck(run), "another warpcheck is writing to warpcheck-results");
  stopped.signal(GetParam());
  EXPECT_EQ(stopped.finish().exit.code, GetParam() == SIGKILL ? 128 + SIGKILL : 2);
  EXPECT_EQ(cases_with_results(box).size(), 2U);
  EXPECT_THAT(read_file(box / "warpcheck-results/junit.xml"), HasSubstr("cut short"));
  EXPECT_THAT(read_file(box / "warpcheck-results/index.html"), HasSubstr("partial results"));
  expect_refusal(box.warpcheck({"gate", "before", "warpcheck-results"}), "partial");
  EXPECT_EQ(read_file(box / "warpcheck-results/last-complete.json"), read_file(box / "before/results.json"));

  const Finished resumed = box.warpcheck(with_more(run, {"--resume"}));
  EXPECT_EQ(resumed.exit.code, 0) << resumed.output;
  const Strings started = words(read_file(box / "started"));
  EXPECT_THAT(started, ElementsAre(testing::_, testing::_, testing::_, started.at(2)));
  EXPECT_EQ(box.warpcheck({"gate", "before", "warpcheck-results"}).exit.code, 0);
  const Results results = box.results();
  EXPECT_EQ(results.results.size(), whole.results.size());
  for (const Result &result : results.results)
    EXPECT_TRUE(is_file(box / "warpcheck-results" / split(result.last.transcript, ':')[0]));
  EXPECT_FALSE(fs::exists(box / "warpcheck-results/last-complete.json"));
}

INSTANTIATE_TEST_SUITE_P(, StoppedRun, testing::Values(SIGINT, SIGTERM, SIGKILL));

TEST(KilledRun, KeepsTheCasesThatASharedSessionHadFinished) {
  const Sandbox box;
  const std::string check = "<value of='seen' is='7'/>";
  write_host_case(box, "a_good", "int seen = 7;", check);
  // It lingers after its stop.
  write_host_case(box, "b_lingers", "int seen = 7;", check,
                  "#include <unistd.h>\n#define puts(text) puts(text), sleep(200)");
  WatchedRun run(box, {"run", ".", "--no-gpu", "--flags=debug", "--jobs=1", "--timeout=200"});
  EXPECT_TRUE(eventually([&] { return !cases_with_results(box).empty(); }));
  run.signal(SIGKILL);
  run.finish();
  EXPECT_THAT(cases_with_results(box), ElementsAre("a_good"));
  EXPECT_FALSE(result_for(box.results(), "a_good", "value:end:host:seen").last.alone);
}

TEST(Resume, RefusesToMixRuns) {
  Sandbox box;
  for (const char *name : {"corpus/threads/late_warp.cu", "expected/threads/late_warp.xml"})
    box.write(fs::path(name).filename(), read_file(project_root() / name));
  const Strings tools = with_more(use_replayed_gpu(box, ""), {"--resume"});
  // The recording has no answers for a copy, which makes no difference here.
  const Strings run = with_more(tools, {"late_warp.cu"});
  ASSERT_EQ(box.warpcheck(run).exit.code, 1) << "with nothing to resume, it runs it all";
  const std::string before = read_file(box / "warpcheck-results/results.json");

  expect_refusal(box.warpcheck(with_more(run, {"two_kernels"})), "cases or flag sets");
  expect_refusal(box.warpcheck(with_more(run, {"--flags", "rdc"})), "cases or flag sets");
  expect_refusal(box.warpcheck(with_more(run, {"--no-gpu"})), "mode");
  expect_refusal(box.warpcheck(with_more(run, {"--arch", "sm_80"})), "architecture");
  write_script(box / "replayed/cuda-gdb", read_file(box / "replayed/cuda-gdb") + "# patched\n");
  expect_refusal(box.warpcheck(run), "differ in their cuda-gdb");
  box.write("late_warp.cu", read_file(box / "late_warp.cu") + "// edited\n");
  expect_refusal(box.warpcheck(run), "the case late_warp has changed");
  EXPECT_EQ(read_file(box / "warpcheck-results/results.json"), before);
}

TEST(Resume, JudgesByTodaysKnownFaultsAndRedoesAHalfWrittenTrial) {
  Sandbox box;
  const Strings run =
      with_more(use_replayed_gpu(box, R"(echo "$1" >>"$BOX/started")"), {"lambda_capture", "late_warp"});
  box.write("known.xml", R"(<known-faults><fault id="f" reason="r" outcome="unreadable">
      <case name="lambdas/lambda_capture"><check id="value:summed:b0:t3:copied"/></case></fault></known-faults>)");
  const Strings forgiving = with_more(run, {"--known-faults", "known.xml", "--resume"});
  ASSERT_EQ(box.warpcheck(forgiving).exit.code, 0);
  const size_t checks = box.results().results.size();

  const std::string text = read_file(box / "warpcheck-results/results.json");
  box.write("warpcheck-results/results.json",
            replace_all(text.substr(0, text.size() - 30), "\"complete\": true", "\"complete\": false"));
  fs::remove(box / "started");
  EXPECT_EQ(box.warpcheck(forgiving).exit.code, 0);
  EXPECT_THAT(words(read_file(box / "started")), ElementsAre("probe", "late_warp"));
  EXPECT_EQ(box.results().results.size(), checks);

  EXPECT_EQ(box.warpcheck(with_more(run, {"--resume"})).exit.code, 1);
  EXPECT_EQ(box.results().results.size(), checks);
}

// The script has a disk of 8 MiB at `small`, which only it can see, and warpcheck's command line in "$@".
Finished on_a_small_disk(const Sandbox &box, const std::string &script, const Strings &arguments) {
  const std::string whole = "mkdir -p small && mount -t tmpfs -o size=8m none small || exit\n" + script;
  const Strings command = with_more({"unshare", "-rm", "bash", "-c", whole, "-", warpcheck_binary()}, arguments);
  return run_command({command, box.environment, box.path()}, Seconds(200));
}

TEST(FullDisk, IsAnErrorAndSpoilsNoEarlierResult) {
  Sandbox box;
  if (!on_a_small_disk(box, "true", {}).exit.ok()) GTEST_SKIP() << "this user cannot mount a small disk";
  const Strings run = with_more(use_replayed_gpu(box, ""), {"late_warp", "two_kernels"});
  // Full from the start.
  const Finished full = on_a_small_disk(box, R"("$@" --out small >/dev/null; cp -r small before
      cat /dev/zero >small/filler 2>/dev/null; "$@" --out small; status=$?; cp -r small after; exit $status)",
                                        run);
  expect_refusal(full, "No space left on device");
  for (const char *name : {"results.json", "junit.xml", "index.html"})
    EXPECT_EQ(read_file(box / "after" / name), read_file(box / "before" / name));

  // Full of temporary files: a failure then says nothing about the toolchain.
  expect_refusal(on_a_small_disk(box, R"(TMPDIR=$PWD/small "$@" lambda_capture)", run), "the disk is full");
}

TEST(FullDisk, PartWayLeavesResultsThatCanBeResumed) {
  Sandbox box;
  if (!on_a_small_disk(box, "true", {}).exit.ok()) GTEST_SKIP() << "this user cannot mount a small disk";
  const Strings run =
      with_more(use_replayed_gpu(box, R"(echo >>"$BOX/starts"; (($(wc -l <"$BOX/starts") == 3)) || exit 0
      until [[ -e $BOX/small/index.html ]]; do sleep 0.05; done; cat /dev/zero >"$BOX/small/filler" 2>/dev/null; true)"),
                {"late_warp", "two_kernels"});
  expect_refusal(
      on_a_small_disk(box, R"("$@" --out small; status=$?; cp -r small warpcheck-results; exit $status)", run),
      "No space left on device");
  EXPECT_EQ(cases_with_results(box).size(), 1U);
  EXPECT_EQ(box.warpcheck(with_more(run, {"--resume"})).exit.code, 0);
  EXPECT_EQ(cases_with_results(box).size(), 2U);
}

TEST(OutOption, TouchesNoFileThatIsNotItsOwn) {
  Sandbox box;
  const Strings run = with_more(use_replayed_gpu(box, ""), {"late_warp", "--out", "out"});
  const Strings mine = {"out/notes.txt", "out/transcripts/1-0001.txt", "out/transcripts/run-old/1-0001.txt",
                        "out/transcripts/run-20270102/2027-01.txt"};
  for (const std::string &name : mine) box.write(name, "mine");
  ASSERT_EQ(box.warpcheck(run).exit.code, 0);
  const fs::path first = box / "out" / split(box.results("out").results.at(0).last.transcript, ':')[0];
  ASSERT_EQ(box.warpcheck(run).exit.code, 0);
  EXPECT_FALSE(fs::exists(first.parent_path()));
  for (const std::string &name : mine) EXPECT_EQ(read_file(box / name), "mine");

  for (const char *name : {"out/index.html", "out/junit.xml", "out/last-complete.json", "out/results.json"}) {
    box.write(name, R"({"tool": "warpcheck"})");
    expect_refusal(box.warpcheck(run), std::string(name) + " is not warpcheck's");
    EXPECT_EQ(read_file(box / name), R"({"tool": "warpcheck"})");
    fs::remove(box / name);
  }
}

TEST(TwoRuns, TakeTurnsOnTheGpuAndShareACache) {
  Sandbox box;
  // Both start cold, and each would empty the cache as it ends.
  box.environment["WARPCHECK_CACHE"] = box / "cache";
  box.environment["WARPCHECK_CACHE_MB"] = "0";
  const Strings run = with_more(use_replayed_gpu(box, R"(mkdir "$BOX/busy" || touch "$BOX/clash"; sleep 0.1
      (($(find "$BOX/cache" -name entry.json | wc -l) > 0)) || touch "$BOX/emptied"; rmdir "$BOX/busy")"),
                                {"late_warp"});
  WatchedRun shorter(box, with_more(run, {"--out", "shorter", "--repeat", "4"}));
  WatchedRun longer(box, with_more(run, {"--out", "longer", "--repeat", "12"}));
  for (WatchedRun *one : {&shorter, &longer}) {
    const Finished finished = one->finish();
    EXPECT_EQ(finished.exit.code, 0) << finished.output;
  }
  EXPECT_FALSE(fs::exists(box / "clash"));
  EXPECT_FALSE(fs::exists(box / "emptied"));
  EXPECT_LE(box.results("longer").timings.at("builds_compiled"), 3);
}

}  // namespace
}  // namespace warpcheck
