#include "results/results_file.h"
#include "testing/made_up_results.h"
#include "testing/support.h"

namespace warpcheck {
namespace {

class GateCommand : public testing::Test, public Sandbox {
 protected:
  GateCommand() {
    save("old", {made_up_result("a/one", "x"), made_up_result("a/one", "y"), made_up_result("b", "z", Outcome::wrong)});
    save("new", {made_up_result("a/one", "x", Outcome::wrong), made_up_result("a/one", "y", Outcome::missing),
                 made_up_result("b", "z")});
  }
  void save(const char *name, std::vector<Result> list) const {
    write_results(made_up_run(std::move(list)), path() / name);
  }
  Finished with_waiver(const std::string &attributes) const {
    write("waivers.xml", "\xef\xbb\xbf<waivers>\r\n<Waiver CASE=' a/one ' " + attributes + "/>\r\n</waivers>\r\n");
    return warpcheck({"gate", "old", "new", "--waivers", "waivers.xml"});
  }
};

TEST_F(GateCommand, OneFaultIsOneEntry) {
  const Finished gate = warpcheck({"gate", "old", "new"});
  EXPECT_EQ(gate.exit.code, 1);
  EXPECT_THAT(gate.output, HasSubstr("Regressed: 2 checks in 1 case\n  a/one (2 checks)\n    pass -> wrong: "));
  EXPECT_THAT(gate.output, HasSubstr("Fixed: 1 check in 1 case\n  b "));
  EXPECT_EQ(warpcheck({"gate", "new", "new/results.json"}).exit.code, 0);
}

TEST_F(GateCommand, OpensWithHowTheSidesDiffer) {
  Results other = results("old");
  other.machine.gpu = "Other GPU";
  other.toolchains[0].nvcc.fingerprint = "rebuilt";
  other.cases["b"].fingerprint = "edited";
  write_results(other, path() / "other");
  const Finished gate = warpcheck({"gate", "old", "other"});
  EXPECT_THAT(gate.output, HasSubstr("Differences: another build of nvcc 13.0.88; GPU Example GPU -> Other GPU\n"
                                     "Corpus: 1 case edited (b)\n"));
}

TEST_F(GateCommand, SeveralToolchainsMustBeNamed) {
  Result later = made_up_result("a", "x", Outcome::wrong);
  later.toolchain = "13.2";
  save("both", {made_up_result("a", "x"), later});
  const Finished unnamed = warpcheck({"gate", "both", "both"});
  EXPECT_EQ(unnamed.exit.code, 2);
  EXPECT_THAT(unnamed.output, HasSubstr("several toolchains (13.0, 13.2); name one with --from"));
  EXPECT_EQ(warpcheck({"gate", "both", "--from", "13.0", "--to", "13.2"}).exit.code, 1);
  EXPECT_EQ(warpcheck({"gate", "both", "both", "--from", "13.2", "--to", "13.0"}).exit.code, 0);
}

TEST_F(GateCommand, AnOptionThatWouldDoNothingIsRefused) {
  EXPECT_THAT(warpcheck({"gate", "old", "new", "--flags", "rdc"}).output, HasSubstr("--flags is for a gate that runs"));
}

TEST_F(GateCommand, AWaiverNeedsAReasonAndExpires) {
  const Finished waived = with_waiver("reason='not used here' expires='9999-12-31'");
  EXPECT_EQ(waived.exit.code, 0);
  EXPECT_THAT(waived.output, HasSubstr("waived until 9999-12-31: not used here"));
  const Finished expired = with_waiver("reason='r' expires='2020-02-29'");
  EXPECT_EQ(expired.exit.code, 1);
  EXPECT_THAT(expired.output, HasSubstr("Expired waiver: waivers.xml:2"));
  for (const char *bad : {"expires='9999-12-31'", "reason='r'", "reason='r' expires='9999-02-30'",
                          "reason='r' expires='9999-1-1'", "reason='r' expires='9999-12-31' check=''"}) {
    const Finished refused = with_waiver(bad);
    EXPECT_EQ(refused.exit.code, 2) << bad;
    EXPECT_THAT(refused.output, HasSubstr("waivers.xml:2: "));
  }
}

TEST_F(GateCommand, TextStaysText) {
  Result odd = made_up_result("a/one", "x", Outcome::wrong);
  odd.message = "`` <b>@all\n# big \033[2J";
  save("new", {odd});
  EXPECT_THAT(warpcheck({"gate", "old", "new", "--markdown", "gate.md"}).output, Not(HasSubstr("\033")));
  EXPECT_THAT(read_file(path() / "gate.md"),
              HasSubstr("``` value:here:b0:t0:x [debug]: `` <b>@all # big \uFFFD[2J ```\n"));
}

TEST_F(GateCommand, MarkdownIsNeitherStaleNorOverSomeoneElsesFile) {
  warpcheck({"gate", "old", "old", "--markdown", "gate.md"});
  EXPECT_THAT(read_file(path() / "gate.md"), HasSubstr("Go ahead"));
  EXPECT_EQ(warpcheck({"gate", "old", "absent", "--markdown", "gate.md"}).exit.code, 2);
  EXPECT_THAT(read_file(path() / "gate.md"), HasSubstr("No verdict"));
  write("notes.md", "mine");
  EXPECT_EQ(warpcheck({"gate", "old", "old", "--markdown", "notes.md"}).exit.code, 2);
  EXPECT_EQ(read_file(path() / "notes.md"), "mine");
}

TEST_F(GateCommand, MarkdownFitsAComment) {
  std::vector<Result> before;
  std::vector<Result> after;
  for (int i = 0; i < 500; ++i) {
    before.push_back(made_up_result(std::to_string(i), std::string(500, 'x')));
    after.push_back(made_up_result(std::to_string(i), std::string(500, 'x'), Outcome::wrong));
  }
  save("old", before);
  save("new", after);
  warpcheck({"gate", "old", "new", "--markdown", "gate.md"});
  EXPECT_LT(fs::file_size(path() / "gate.md"), 65536U);
  EXPECT_THAT(read_file(path() / "gate.md"), HasSubstr("more cases; --all lists them"));
}

TEST_F(GateCommand, RunsAToolchainAgainstABundle) {
  const Strings selection = {"host/frames", "--flags", "debug"};
  const auto with_selection = [&](Strings arguments) {
    arguments.insert(arguments.end(), selection.begin(), selection.end());
    return warpcheck(arguments);
  };
  ASSERT_EQ(with_selection({"run", "--no-gpu"}).exit.code, 0);
  const ToolchainIdentity tools = results().toolchains.at(0);
  ASSERT_EQ(with_selection({"build", "--arch", "sm_90", "--bundle", "built.bundle"}).exit.code, 0);
  const Finished gate = with_selection({"gate", "--no-gpu", "--from", fs::path(tools.nvcc.path).parent_path(), "--to",
                                        "built.bundle", "--to-cuda-gdb", tools.cuda_gdb.path});
  EXPECT_EQ(gate.exit.code, 0) << gate.output;
  EXPECT_THAT(results("warpcheck-gate/new").again.begin()->second,
              testing::IsSupersetOf({"--cuda-gdb", "built.bundle"}));
  EXPECT_THAT(read_file(path() / "warpcheck-gate/gate.md"), HasSubstr("says nothing of device debugging"));
  EXPECT_EQ(warpcheck({"gate", "warpcheck-gate/old", "warpcheck-gate/new"}).exit.code, 2);

  const Finished mistyped =
      with_selection({"gate", "--no-gpu", "--from", "built.bundle", "--to", "nowhere", "--out", "o"});
  EXPECT_THAT(mistyped.output, HasSubstr("no toolchain is called 'nowhere'"));
  EXPECT_FALSE(fs::exists(path() / "o/old"));
}

}  // namespace
}  // namespace warpcheck
