// The real binary against debuggers, compilers, programs and GPUs that misbehave.
#include "testing/host_case.h"
#include "testing/replayed_gpu.h"
#include "testing/watched_run.h"
#include "toolchain/discover.h"

namespace warpcheck {
namespace {

using CaseOutcomes = std::map<std::string, std::set<Outcome>>;

CaseOutcomes outcomes_by_case(const Results &results) {
  CaseOutcomes outcomes;
  for (const Result &result : results.results) outcomes[result.case_name].insert(result.last.outcome);
  return outcomes;
}

struct Misdeed {
  std::string name;
  std::string script;
  Outcome outcome;
};

std::ostream &operator<<(std::ostream &out, const Misdeed &misdeed) { return out << misdeed.name; }

class BrokenDebugger : public testing::TestWithParam<Misdeed> {};

TEST_P(BrokenDebugger, SpoilsOnlyItsCase) {
  Sandbox box;
  const Misdeed &misdeed = GetParam();
  Strings arguments = use_replayed_gpu(box, "[[ $1 == two_kernels ]] || exit 0\n" + misdeed.script);
  arguments.insert(arguments.end(),
                   {"two_kernels", "late_warp", "--timeout", misdeed.outcome == Outcome::timeout ? "2" : "60"});
  const Finished run = WatchedRun(box, arguments).finish();
  EXPECT_EQ(run.exit.code, misdeed.outcome == Outcome::pass ? 0 : 1) << run.output;
  EXPECT_EQ(outcomes_by_case(box.results()),
            (CaseOutcomes{{"locals/two_kernels", {misdeed.outcome}}, {"threads/late_warp", {Outcome::pass}}}));
  EXPECT_EQ(run.output, printable(run.output, mebibyte));
}

INSTANTIATE_TEST_SUITE_P(
    , BrokenDebugger,
    testing::Values(Misdeed{"Hangs", "trap '' TERM; setsid sleep 50 & kill -STOP $PPID; wait", Outcome::timeout},
                    Misdeed{"Asks", "printf 'Quit this debugging session? (y or n) '; read -r", Outcome::timeout},
                    Misdeed{"Crashes", R"(printf '\xff\x1b[2J\n'; kill -ABRT $PPID; sleep 50)", Outcome::crash},
                    Misdeed{"IsKilled", "kill -KILL $PPID; sleep 50", Outcome::crash},
                    Misdeed{"FloodsWithLines", "yes a short line, over and over", Outcome::crash},
                    Misdeed{"FloodsWithOneLine", "cat /dev/zero", Outcome::crash},
                    Misdeed{"GarblesItsReply", R"(printf '*stopped,reason=\xff{\n')", Outcome::crash},
                    Misdeed{"BabblesBetweenReplies", R"(printf '\xff\xfe\0^done,{{\n')", Outcome::pass},
                    Misdeed{"LeavesChildren", "(setsid sleep 50 &)", Outcome::pass}));

TEST(BrokenCompiler, SpoilsOnlyItsCase) {
  const Sandbox box;
  const ToolchainPaths real = resolve_toolchains({}).at(0);
  const fs::path compiler = box.script("bin/nvcc", R"(case "$*" in
      *hangs.cu*) trap '' TERM; setsid sleep 50 & touch "$TMPDIR/left"; wait ;;
      *floods.cu*) exec yes ;;
      *crashes.cu*) kill -SEGV $$ ;;
      *killed.cu*) kill -KILL $$ ;;
      *babbles.cu*) printf '\xff\xfe\0\x1b[2J'; yes | head -c 20000000; exit 1 ;;
      *asks.cu*) read -rp 'Accept the licence? ' || read -r </dev/tty || exit 1 ;;
      *idles.cu*) exit 0 ;;
      *untidy.cu*) printf '\xff\n'; (setsid sleep 50 &); touch "$TMPDIR/left" ;;
    esac
    exec )" + shell_quote(real.nvcc.string()) + " \"$@\"");
  const auto expect = [&](const std::string &timeout, const CaseOutcomes &wanted) {
    Strings arguments = {"run", "--no-gpu", "--flags=debug", "--jobs=2", "--nvcc", compiler, "--timeout", timeout};
    arguments.insert(arguments.end(), {"--isolate", "--cuda-gdb", real.cuda_gdb});
    for (const auto &[name, outcomes] : wanted) {
      if (!is_file(box / (name + ".cu"))) write_host_case(box, name, "", "");
      box.write(name + ".xml", "<case><builds/></case>");
      arguments.push_back(name + ".cu");
    }
    const Finished run = WatchedRun(box, arguments).finish();
    EXPECT_EQ(run.exit.code, 1) << run.output;
    EXPECT_EQ(outcomes_by_case(box.results()), wanted) << run.output;
    EXPECT_EQ(run.output, printable(run.output, mebibyte));
  };
  CaseOutcomes failing = {{"untidy", {Outcome::pass}}};
  for (const char *name : {"crashes", "killed", "babbles", "asks", "idles"}) failing[name] = {Outcome::build_error};
  expect("60", failing);
  // What does build is in the cache by now, so the deadline can be short.
  expect("0.05", {{"hangs", {Outcome::timeout}}, {"floods", {Outcome::timeout}}, {"untidy", {Outcome::pass}}});
}

// HostRun.ACrashOrAHangIsChargedToItsOwnCase has those two.
TEST(BrokenProgram, SpoilsOnlyItsCase) {
  const Sandbox box;
  const auto write = [&](const char *name, const std::string &body) {
    write_host_case(box, name, "int seen = 7;" + body, "<value of='seen' is='7'/>",
                    "#include <signal.h>\n#include <unistd.h>");
  };
  write("killed", "raise(SIGKILL);");
  // The seek stands for most of a gibibyte of output.
  write("floods", R"(fseek(stdout, 1020 << 20, SEEK_SET); while (puts("more") >= 0) {})");
  write("rude", R"(printf("\xff\xfe\n1^done\n*stopped\nGo on? (y or n) "); fflush(stdout); getchar();
                   for (int i = 0; i < 15000000; ++i) putchar('\n');
                   fflush(stdout); fopen("left", "w"); if (fork() == 0) { setsid(); sleep(50); _exit(0); })");
  const Finished run = WatchedRun(box, {"run", ".", "--no-gpu", "--flags", "debug", "--isolate"}).finish();
  EXPECT_EQ(run.exit.code, 1) << run.output;
  EXPECT_EQ(outcomes_by_case(box.results()),
            (CaseOutcomes{{"killed", {Outcome::crash}}, {"floods", {Outcome::crash}}, {"rude", {Outcome::pass}}}));
  EXPECT_FALSE(fs::exists(box / "left"));
}

TEST(BrokenGpu, EndsTheRunAndIsBlamedOnNoCase) {
  for (const auto &[symptom, timeout] : {std::pair{"sleep 50", "2"}, std::pair{"exit 1", "60"}}) {
    Sandbox box;
    // It dies as the second case starts.
    Strings arguments =
        use_replayed_gpu(box, fmt::format(R"(echo >>"$BOX/starts"; (($(wc -l <"$BOX/starts") < 3)) || {})", symptom));
    arguments.insert(arguments.end(), {"two_kernels", "late_warp", "--timeout", timeout});
    const Finished run = WatchedRun(box, arguments).finish();
    EXPECT_EQ(run.exit.code, 2) << run.output;
    EXPECT_THAT(run.output, HasSubstr("the GPU stopped answering"));
    EXPECT_FALSE(box.results().complete);
    EXPECT_THAT(outcomes_by_case(box.results()), ElementsAre(testing::Pair(testing::_, ElementsAre(Outcome::pass))));
  }
}

// Recordings.NoDamageTurnsAFailureIntoAPass tries more, without the cost of a process for each.
TEST(SpoiltSessions, NeverTurnAFailureIntoAPass) {
  const std::string given = variable(current_environment(), "WARPCHECK_TEST_FAULTS");
  const size_t faults = to_number<size_t>(given).value_or(100);
  Sandbox box;
  Strings arguments = use_replayed_gpu(box, "", "rdc", true);
  arguments.insert(arguments.end(), {"two_kernels", "--repeat", std::to_string(faults)});
  const Finished run = box.warpcheck(arguments);
  ASSERT_EQ(run.exit.code, 1) << run.output;
  EXPECT_EQ(fs::file_size(box / "spoilt"), faults);
  for (const char *check : {"value:filled:b0:t3:name", "value:filled:b0:t3:sample"}) {
    const Result result = result_for(box.results(), "locals/two_kernels", check);
    std::map<Outcome, size_t> counts = {{result.last.outcome, 1}};
    for (const Attempt &attempt : result.earlier) ++counts[attempt.outcome];
    EXPECT_EQ(counts[Outcome::pass] + counts[Outcome::skipped], 0U);
    EXPECT_GT(counts[Outcome::wrong], 0U);
    EXPECT_GT(counts[Outcome::crash], 0U);
  }
}

}  // namespace
}  // namespace warpcheck
