#include "results/results_file.h"
#include "testing/made_up_results.h"
#include "testing/support.h"

namespace warpcheck {
namespace {

Result lambda_result(const std::string &toolchain, Outcome outcome) {
  Result result = made_up_result("lambdas/lambda_capture", "", outcome);
  result.check = "value:summed:b0:t3:copied";
  result.toolchain = toolchain;
  result.message = result.last.observed = "/home/someone/secret";
  if (result.failed()) result.status = Status::known;
  if (result.failed()) result.fault = "lambda-captures";
  return result;
}

TEST(Summary, ComparesToolchainsAndQuotesNoTool) {
  const Sandbox box;
  Results first = made_up_run({lambda_result("13.0", Outcome::unreadable), lambda_result("9.2", Outcome::pass),
                               made_up_result("<b>|odd", "x", Outcome::wrong)});
  first.faults["lambda-captures"] = {"Captures are lost"};
  write_results(first, box / "first");
  write_results(made_up_run({lambda_result("13.0", Outcome::skipped)}), box / "second");
  box.write("reports/findings/lambda-captures/report.md", "");
  ASSERT_EQ(box.warpcheck({"publish", "summary", "first", "second"}).exit.code, 0);

  const std::string table = read_file(box / "reports/README.md");
  EXPECT_THAT(table, HasSubstr("| [9.2](9.2.md) | [13.0](13.0.md) |"));
  EXPECT_THAT(table,
              HasSubstr("(findings/lambda-captures/report.md): Half of a 64-bit register is lost, so a wide local is "
                        "wrong and a lambda's captures cannot be read | passes | **1** |"));
  EXPECT_THAT(table, HasSubstr("| fp8-largest: The largest e4m3 value, 448, prints as NaN | not run | not run |"));
  const std::string page = read_file(box / "reports/13.0.md");
  EXPECT_THAT(page, HasSubstr("| debug | 2 | 0 | 1 | 1 | 0 |"));
  EXPECT_THAT(page, HasSubstr(R"(| \<b\>\|odd | 1 |)"));
  EXPECT_THAT(table + page, Not(HasSubstr("someone")));

  box.write("README.md", "mine");
  EXPECT_EQ(box.warpcheck({"publish", "summary", "first", "--out", "."}).exit.code, 2);
  EXPECT_EQ(read_file(box / "README.md"), "mine");
}

TEST(Summary, AFaultIsGoneWhereOnlyOtherFaultsSpoilSomeOfItsChecks) {
  const Sandbox box;
  std::vector<Result> results = {lambda_result("9.1", Outcome::wrong), lambda_result("9.2", Outcome::wrong),
                                 lambda_result("9.2", Outcome::pass)};
  results[0].fault = results[1].fault = "a-site-fault";
  results[1].flags = "rdc";
  Results run = made_up_run(results);
  run.faults = {{"a-site-fault", {"Ours"}}, {"spoils-nothing", {"Gone"}}};
  write_results(run, box / "run");
  ASSERT_EQ(box.warpcheck({"publish", "summary", "run"}).exit.code, 0);

  const std::string table = read_file(box / "reports/README.md");
  EXPECT_THAT(table, HasSubstr("captures cannot be read | other | passes |"));
  EXPECT_THAT(table, HasSubstr("| a-site-fault: Ours | **1** | **1** |"));
  EXPECT_THAT(table, Not(HasSubstr("spoils-nothing")));
}

TEST(Summary, CountsAFaultThatBecameKnownAfterTheRun) {
  const Sandbox box;
  std::vector<Result> results = {lambda_result("13.0", Outcome::unreadable), lambda_result("13.0", Outcome::wrong),
                                 lambda_result("13.0", Outcome::pass), lambda_result("9.2", Outcome::unreadable)};
  results[1].flags = "rdc";
  results[2].flags = "host-only";
  for (Result &result : results) {
    result.status = Status::unexpected;
    result.fault.clear();
  }
  write_results(made_up_run(results), box / "run");
  ASSERT_EQ(box.warpcheck({"publish", "summary", "run"}).exit.code, 0);

  const std::string page = read_file(box / "reports/13.0.md");
  EXPECT_THAT(page, HasSubstr("| debug | 1 | 0 | 1 | 0 | 0 |"));
  EXPECT_THAT(page, HasSubstr("| rdc | 1 | 0 | 0 | 1 | 0 |"));
  EXPECT_THAT(page, HasSubstr("| host-only | 1 | 0 | 0 | 1 | 0 |"));
  EXPECT_THAT(page, HasSubstr("| lambda-captures: Half of a 64-bit register is lost, so a wide local is wrong and "
                              "a lambda's captures cannot be read | 1 |"));
  EXPECT_THAT(read_file(box / "reports/9.2.md"), HasSubstr("| debug | 1 | 0 | 0 | 1 | 0 |"));
}

}  // namespace
}  // namespace warpcheck
