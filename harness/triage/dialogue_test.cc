#include "triage/dialogue.h"

#include "base/resources.h"
#include "cases/case_file.h"
#include "testing/support.h"
#include "toolchain/discover.h"

namespace warpcheck {
namespace {

// The exit code of each check's script, with a GPU core dump for the first stop of a run.
std::vector<int> verdicts_on_dump(const fs::path &dump, const std::string &xml) {
  const Sandbox box;
  const Case subject = read_case({"dumped", project_root() / "corpus/locals/two_kernels.cu", box.write("c.xml", xml)});
  std::vector<int> verdicts;
  for (const Check &check : subject.checks) {
    if (!check.needs_gpu) continue;
    const TempDir folder;
    const std::string script = fmt::format(
        "{}\nxz -dc \"$0\" >dump; expected=$1 outcome=wrong shown=x limit=60 work=$PWD source=$2 program=-q\n"
        "onward() {{ gdb 'target cudacore dump'; }}\n{}\n{}",
        resource("console.sh"), join(lines_to_arrive(subject, check, ""), "\n"),
        join(lines_to_check(subject, check), "\n") + "\nright yes");
    Command command{.arguments = {"bash", "-c", script, dump, check.expected, subject.folder()},
                    .folder = folder.path()};
    command.environment["CUDA_GDB"] = resolve_toolchains({}).front().cuda_gdb;
    verdicts.push_back(run_command(command, Seconds(120)).exit.code);
  }
  return verdicts;
}

TEST(Dialogue, AnExpectedPlaceIsAFileAndALine) {
  const Sandbox box;
  const Case subject =
      read_case({"my", box.write("my.cu", "a;  // @first\nb;  // @second\n"), box.write("my.xml", R"(<case>
      <stop at="first">
        <backtrace><frame function="f" at="first"/><frame function="g"/></backtrace>
        <steps never="first"><next to="first second"/></steps>
      </stop>
      <breakpoint at="second" hits="2"/>
      <fault is="trap" at="second"/></case>)")});
  const auto text_of = [&](CheckKind kind) {
    return expected_text(subject, *std::ranges::find(subject.checks, kind, &Check::kind));
  };
  EXPECT_EQ(text_of(CheckKind::backtrace), "f at my.cu:1 < g");
  EXPECT_EQ(text_of(CheckKind::next), "a stop at my.cu:1 or my.cu:2");
  EXPECT_EQ(text_of(CheckKind::never), "no stop at my.cu:1");
  EXPECT_EQ(text_of(CheckKind::breakpoint), "2 stops at my.cu:2, and none elsewhere");
  EXPECT_EQ(text_of(CheckKind::fault_line), "my.cu:2");
  EXPECT_EQ(text_of(CheckKind::fault_kind), "trap");
}

TEST(Dialogue, TellsRightFromWrongOnARealDevicesState) {
  const fs::path dumps = variable(current_environment(), "WARPCHECK_TEST_DUMPS");
  if (dumps.empty()) GTEST_SKIP() << "WARPCHECK_TEST_DUMPS does not name the folder of GPU core dumps";
  const auto verdicts = [&](const std::string &flags, const std::string &checks) {
    return verdicts_on_dump(dumps / fmt::format("two_kernels.{}.cudacore.xz", flags),
                            "<case><stop at='filled' thread='3'>" + checks + "</stop></case>");
  };
  const std::string sample = "<value of='sample' is='{id = 11, weight = 2.5}'/>";
  EXPECT_THAT(verdicts("debug", sample + R"(<value of='threadIdx.x' is='3'/><type of='sample' is='Sample'/>
      <locals is='name sample plain'/><kernel name='fill' grid='1' block='32'/><threads count='32'/>
      <lanes active='0-31'/><backtrace><frame function='fill' at='filled'/></backtrace>)"),
              ElementsAre(0, 0, 0, 0, 0, 0, 0, 0));
  EXPECT_THAT(verdicts("rdc", sample + R"(<value of='absent' is='3'/><type of='absent' is='int'/>
      <locals is='name sample'/><kernel name='fill' grid='2' block='32'/><threads count='64'/>
      <lanes active='0-30'/><backtrace><frame function='other'/></backtrace>)"),
              ElementsAre(1, 1, 1, 1, 1, 1, 1, 1));
  EXPECT_THAT(verdicts_on_dump(dumps / "two_kernels.debug.cudacore.xz", "<case><fault is='trap' at='filled'/></case>"),
              ElementsAre(0, 0, 0));
}

}  // namespace
}  // namespace warpcheck
