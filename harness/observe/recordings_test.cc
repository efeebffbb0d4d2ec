// Sessions that were recorded on an H100, played back through the observers and the judge.
#include <random>

#include "judge/verdict.h"
#include "observe/sitting.h"
#include "testing/replay.h"
#include "testing/support.h"

namespace warpcheck {
namespace {

using Failures = std::map<std::string, Outcome>;

struct Recording {
  std::string name;
  std::string flags;
  Trial trial;
  Failures failures;
};

const std::vector<Recording> &recordings() {
  static const std::vector<Recording> all = {
      {"locals/two_kernels", "debug", Trial::stops, {}},
      {"locals/two_kernels",
       "rdc",
       Trial::stops,
       {{"value:filled:b0:t3:name", Outcome::wrong}, {"value:filled:b0:t3:sample", Outcome::wrong}}},
      {"lambdas/lambda_capture", "debug", Trial::stops, {{"value:summed:b0:t3:copied", Outcome::unreadable}}},
      {"threads/late_warp", "debug", Trial::stops, {}},
      {"launches/graph", "debug", Trial::stops, {{"value:added:b0:t3:hit3:amount", Outcome::wrong}}},
      {"launches/graph", "debug", Trial::breakpoint, {}},
      {"stepping/step_and_finish", "debug", Trial::stops, {}},
      {"faults/failed_assert", "debug", Trial::fault, {}},
  };
  return all;
}

class Playback {
 public:
  explicit Playback(const Recording &recording)
      : case_(read_cases(select_cases(list_corpus(project_root()), {recording.name})).at(0)),
        job_{.subject = &case_, .trial = recording.trial} {
    const auto trial = static_cast<size_t>(std::ranges::find(case_.trials, recording.trial) - case_.trials.begin());
    for (const Check &check : case_.checks) {
      if (check.trial == trial) job_.checks.push_back(&check);
    }
    const std::string file = fmt::format("{}.{}{}.txt", case_.source.stem().string(), recording.flags,
                                         recording.trial == Trial::breakpoint ? ".breakpoint" : "");
    transcript = read_recording(file);
  }

  Failures failures(const Strings &lines, const fs::path &keep_in = {}) const {
    const Toolchain toolchain;
    const SittingSetup setup{.toolchain = &toolchain,
                             .results_folder = keep_in,
                             .transcript = keep_in.empty() ? "" : "said.txt",
                             .connect = [&](const Command &command) { return replay(lines, command.folder); }};
    const Observed observed = prepare_alone(setup, job_)->run().at(0);
    Failures found;
    for (const Check *check : job_.checks) {
      const Outcome outcome = judge(case_, *check, observed.checks.at(check)).outcome;
      if (outcome != Outcome::pass) found[check->id] = outcome;
    }
    return found;
  }

  size_t checks() const { return job_.checks.size(); }
  Strings transcript;

 private:
  Case case_;
  Job job_;
};

TEST(Recordings, GiveTheVerdictsThatWereSeenLive) {
  for (const Recording &recording : recordings()) {
    const Playback playback(recording);
    EXPECT_GT(playback.checks(), 0U);
    EXPECT_EQ(playback.failures(playback.transcript), recording.failures) << recording.name << " " << recording.flags;
  }
}

TEST(Recordings, AStopCountsOnlyOnTheDeviceAtTheRightLineAndThread) {
  const Playback playback(recordings().front());
  for (const auto &[from, to] : {std::pair{"CudaFocus=", "Other="}, std::pair{"line=\"13\"", "line=\"12\""},
                                 std::pair{"threadIdx=\"(3,0,0)\"", "threadIdx=\"(4,0,0)\""},
                                 std::pair{"state=\"active\"", "state=\"divergent\""}}) {
    const Failures failures = playback.failures(split(replace_all(join(playback.transcript, "\n"), from, to), '\n'));
    EXPECT_TRUE(failures.contains("value:filled:b0:t3:plain")) << from;
  }
}

// Without this, cuda-gdb on an H100 ran the loop to its end once the diverged thread 31 had been looked up.
TEST(Recordings, DivergedLanesAreNotSteppedOnLeavingABreakpointThatStays) {
  const Playback playback({"breakpoints/look_at_diverged", "debug", Trial::stops, {}});
  const TempDir folder;
  EXPECT_THAT(playback.failures(playback.transcript, folder.path()), IsEmpty());
  Strings said;
  for (const std::string &line : split(read_file(folder / "said.txt"), '\n')) {
    if (line.ends_with("-exec-continue")) said.emplace_back("continue");
    if (contains(line, "step_divergent_lanes")) said.push_back(words(line).back());
  }
  EXPECT_EQ(join(said, " "), "off continue on off continue on continue continue");
}

TEST(Recordings, NoDamageTurnsAFailureIntoAPass) {
  std::mt19937 chance(20270102);
  for (const Recording &recording : recordings()) {
    if (recording.failures.empty()) continue;
    const Playback playback(recording);
    for (int round = 0; round < 400; ++round) {
      Strings lines = playback.transcript;
      spoil(lines, chance);
      const Failures failures = playback.failures(lines);
      for (const auto &entry : recording.failures)
        ASSERT_TRUE(failures.contains(entry.first)) << recording.name << " round " << round;
    }
  }
}

}  // namespace
}  // namespace warpcheck
