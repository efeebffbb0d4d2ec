#include <csignal>
#include <thread>

#include "base/parallel.h"
#include "testing/support.h"

namespace warpcheck {
namespace {

Command shell(const std::string &script) { return {{"bash", "-c", script}}; }

bool is_alive(const std::string &pid) { return kill(to_number(pid).value(), 0) == 0; }

TEST(Child, GivesOutputAndHowItEnded) {
  const Finished finished = run_command(shell("echo out; echo -n err >&2; exit 3"), Seconds(20));
  EXPECT_EQ(finished.output, "out\nerr\n");
  EXPECT_EQ(finished.exit.text(), "exited with 3");
  EXPECT_EQ(run_command(shell("kill -SEGV $$"), Seconds(20)).exit.signal, SIGSEGV);
}

TEST(Child, RunsInItsFolderAndEnvironmentAlone) {
  const TempDir folder;
  EXPECT_EQ(
      run_command({{"/bin/sh", "-c", "echo $PWD $ONLY $HOME"}, {{"ONLY", "this"}}, folder.path()}, Seconds(20)).output,
      folder.path().string() + " this\n");
}

TEST(Child, OneThatCannotStartIsAnError) {
  const Sandbox box;
  write_script(box / "broken", "#!/no/such/interpreter\n");
  EXPECT_THAT(error_from([] { run_command({{"no-such-program"}}, Seconds(20)); }), HasSubstr("no such program"));
  EXPECT_THAT(error_from([&] { run_command({{box / "broken"}}, Seconds(20)); }), HasSubstr("cannot be started"));
}

TEST(Child, AScriptRunsAtOnceWhileOtherThreadsStartChildren) {
  const Sandbox box;
  for_each_index(200, 8, [&](size_t index) {
    const fs::path script = box.script(std::to_string(index), "exit 7\n" + std::string(mebibyte / 4, '#'));
    EXPECT_EQ(run_command({{script}}, Seconds(20)).exit.code, 7);
  });
}

TEST(Child, ADeadlineEndsEvenADaemonisedGrandchild) {
  Child child(shell("trap '' TERM; (setsid sleep 50 & echo $!); sleep 50"));
  std::string pid;
  ASSERT_EQ(child.read_line(pid, deadline_in(Seconds(20))), Child::Read::line);
  EXPECT_TRUE(is_alive(pid));
  EXPECT_TRUE(child.wait(Clock::now()).timed_out);
  EXPECT_FALSE(is_alive(pid));
}

TEST(Child, WhatItLeavesBehindDiesWithIt) {
  const Finished finished = run_command(shell("setsid sleep 50 & echo $!"), Seconds(20));
  EXPECT_TRUE(finished.exit.ok());
  EXPECT_FALSE(is_alive(finished.output));
}

TEST(Child, AFloodIsCutAndStillMeetsTheDeadline) {
  const Finished finished = run_command(shell("cat /dev/zero"), Seconds(0.5));
  EXPECT_TRUE(finished.exit.timed_out);
  EXPECT_LE(finished.output.size(), 33 * mebibyte);
}

TEST(Child, NoneOutlivesWarpcheckWhenItIsKilled) {
  const Sandbox box;
  const fs::path debugger = box.script("cuda-gdb", "setsid sleep 50 & echo $! >pid.part; mv pid.part pid; sleep 50");
  // The shell stays, so that it is not this test's own warden that tidies up.
  Child outer({{"bash", "-c", R"("$@" & until [ -f pid ]; do sleep 0.05; done; kill -9 $!; echo killed; sleep 50)", "-",
                warpcheck_binary(), "run", "host", "--no-gpu", "--cuda-gdb", debugger},
               box.environment,
               box.path()});
  std::string line;
  ASSERT_EQ(outer.read_line(line, deadline_in(Seconds(40))), Child::Read::line);
  const std::string pid = read_file(box / "pid");
  for (int tries = 0; tries < 200 && is_alive(pid); ++tries) std::this_thread::sleep_for(std::chrono::milliseconds(50));
  EXPECT_FALSE(is_alive(pid));
}

}  // namespace
}  // namespace warpcheck
