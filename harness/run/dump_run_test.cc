// The real cuda-gdb on real device state.
#include "testing/support.h"

namespace warpcheck {
namespace {

class Dumps : public ::testing::Test {
 protected:
  void SetUp() override {
    if (folder.empty()) GTEST_SKIP() << "WARPCHECK_TEST_DUMPS does not name the folder of GPU core dumps";
  }

  Finished judge_dump(const std::string &name, const Strings &cases = {}) {
    const Finished unpacked = run_command(
        {{"sh", "-c", R"(xz -dc "$0" >"$1")", folder / (name + ".cudacore.xz"), box / "a dump"}}, Seconds(60));
    EXPECT_TRUE(unpacked.exit.ok()) << unpacked.output;
    Strings arguments = {"run", "--dump", "a dump", "--no-known-faults"};
    arguments.insert(arguments.end(), cases.begin(), cases.end());
    return box.warpcheck(arguments);
  }

  fs::path folder = variable(current_environment(), "WARPCHECK_TEST_DUMPS");
  Sandbox box;
};

TEST_F(Dumps, TwoKernelsIsRightUnderDebugAndWrongUnderRdc) {
  EXPECT_THAT(judge_dump("two_kernels.debug").output, HasSubstr("4 passed, 1 skipped"));
  const Finished run = judge_dump("two_kernels.rdc");
  EXPECT_EQ(run.exit.code, 1);
  EXPECT_THAT(run.output, HasSubstr("two_kernels.cu:13: sample.id is 0, expected 11"));
  const Result plain = result_for(box.results(), "locals/two_kernels", "value:filled:b0:t3:plain");
  EXPECT_EQ(plain.last.outcome, Outcome::pass);
  EXPECT_EQ(plain.flags, "dump");
}

TEST_F(Dumps, ALambdasCaptureIsUnreadable) {
  EXPECT_EQ(judge_dump("lambda_capture.debug").exit.code, 1);
  EXPECT_EQ(result_for(box.results(), "lambdas/lambda_capture", "value:summed:b0:t3:copied").last.outcome,
            Outcome::unreadable);
  EXPECT_EQ(result_for(box.results(), "lambdas/lambda_capture", "value:summed:b0:t3:sum").last.outcome, Outcome::pass);
}

TEST_F(Dumps, EachThreadAnswersForItself) {
  fs::copy_file(project_root() / "corpus/references/reference_parameter.cu", box / "reference_parameter.cu");
  box.write("reference_parameter.xml", R"(<case><stop at="summed"><value of="threadIdx.x">
      <on thread="0" is="0"/><on thread="3" is="3"/><on thread="9" is="9"/><on thread="31" is="31"/><on thread="32" is="32"/></value></stop></case>)");
  EXPECT_THAT(judge_dump("reference_parameter.debug", {"reference_parameter.cu"}).output,
              HasSubstr("4 passed, 1 unexpected"));
  EXPECT_EQ(result_for(box.results(), "reference_parameter", "value:summed:b0:t32:threadIdx.x").last.outcome,
            Outcome::not_reached);
}

TEST_F(Dumps, OneThatMatchesNoCaseIsAnError) {
  const Finished run = judge_dump("two_kernels.debug", {"lambdas"});
  EXPECT_EQ(run.exit.code, 2);
  EXPECT_THAT(run.output, HasSubstr("was taken at two_kernels.cu:13"));
}

}  // namespace
}  // namespace warpcheck
