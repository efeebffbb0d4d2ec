#include "testing/support.h"
#include "witness/source_text.h"
#include "witness/trace.h"

namespace warpcheck {
namespace {

constexpr const char *reporting_program = R"(#include <cstdio>
enum class Colour { Red, Green };
enum class Fruit { Plum, Green };
class Account {
  unsigned flags : 3;
  float rate = 0.1f;
 public:
  Account() : flags(5) {}
};
struct Pair { short small; double large; };
int twice(int n) { return 2 * n; }
int thrice(int n) { return 3 * n; }
int descend(int depth, int &shared) {
  if (depth == 0) {
    shared += 100;
    return shared;  // @bottom
  }
  int below = descend(depth - 1, shared);  // @recursed
  return below + depth;
}
int main() {
  Account account;
  Colour colour = Colour::Green;
  Pair pairs[2] = {{1, 0.5}, {2, 0.1}};
  const char *word = "say \"hi\"";
  __int128 wide = -(__int128(1) << 64);
  int (*chosen)(int) = twice;
  int sum = 0;
  for (int i = 1; i <= 3; ++i)
    sum += i;  // @added
  int total = descend(2, sum);  // @called
  if (total < 0) {
    total = 0;  // @never
  }
  std::printf("total=%d\n", total);  // @printed
}
)";

// Each verdict in the list that verify writes, by the check's id.
std::map<std::string, std::string> verdicts_in(const fs::path &list) {
  std::map<std::string, std::string> verdicts;
  for (const std::string &line : split(read_file(list), '\n')) {
    if (const Strings fields = split(line, '\t'); fields.size() == 4) verdicts[fields[2]] = fields[0];
  }
  verdicts.erase("check");
  return verdicts;
}

TEST(Verify, TellsRightValuesFromWrongOnes) {
  const Sandbox box;
  box.write("my.cu", reporting_program);
  box.write("my.xml", R"xml(<case>
    <stop at="added" on="host" needs-gpu="no">
      <value of="sum"><on hit="1" is="0"/><on hit="2" is="3"/><on hit="3" is="3"/><on hit="4" is="6"/></value>
      <steps><next to="added"><value of="i" is="2"/></next><next to="printed"><value of="total" is="109"/></next></steps>
    </stop>
    <stop at="bottom" on="host" needs-gpu="no">
      <backtrace>
        <frame function="descend"/><frame function="descend" at="recursed"/>
        <frame function="descend" at="recursed"/><frame function="main" at="called"/>
      </backtrace>
      <value of="depth" frame="1" is="1"/>
      <value of="depth" frame="2" is="1"/>
      <value of="sum" frame="3" is="106"/>
    </stop>
    <stop at="never" on="host" needs-gpu="no"><value of="total" is="0"/></stop>
    <stop at="printed" on="host" needs-gpu="no">
      <value of="account" is="{flags = 5, rate = 0.1}"/>
      <value of="colour" is="Green"/>
      <value of="(colour)" is="Fruit::Green"/>
      <value of="((colour))" is="Red"/>
      <value of="pairs" is="{{1, 0.5}, {2, 0.1}}"/>
      <value of="(pairs)" is="{{small = 1}}"/>
      <pointee of="pairs" count="1" is="{{large = 0.51}}" within="0.02"/>
      <value of="word" is='"say \"hi\""'/>
      <value of="wide" is="-0x10000000000000000"/>
      <value of="chosen" is="twice"/>
      <value of="(chosen)" is="thrice"/>
      <value of="absent" is="1"/>
      <type of="pairs" is="Pair [2]"/>
      <type of="word" is="char *"/>
    </stop>
    <output is="total=109" needs-gpu="no"/>
    <output is="total=110" needs-gpu="no"/>
    <output is="total=111"/>
  </case>)xml");
  const Finished finished = box.warpcheck({"verify", "--no-gpu", "my.cu", "--list", "list.tsv"});
  EXPECT_EQ(finished.exit.code, 1) << finished.output;
  EXPECT_THAT(finished.output, HasSubstr("my.xml:3: contradicted: sum is 1, expected 3"));
  const std::map<std::string, std::string> expected = {
      {"value:added:host:sum", "confirmed"},
      {"value:added:host:hit2:sum", "contradicted"},
      {"value:added:host:hit3:sum", "confirmed"},
      {"value:added:host:hit4:sum", "contradicted"},
      {"value:added:host:n:i", "confirmed"},
      {"value:added:host:nn:total", "confirmed"},
      {"value:bottom:host:frame1:depth", "confirmed"},
      {"value:bottom:host:frame2:depth", "contradicted"},
      {"value:bottom:host:frame3:sum", "confirmed"},
      {"value:never:host:total", "contradicted"},
      {"value:printed:host:account", "confirmed"},
      {"value:printed:host:colour", "confirmed"},
      {"value:printed:host:(colour)", "contradicted"},
      {"value:printed:host:((colour))", "contradicted"},
      {"value:printed:host:pairs", "confirmed"},
      {"value:printed:host:(pairs)", "contradicted"},
      {"pointee:printed:host:pairs@1", "confirmed"},
      {"value:printed:host:word", "confirmed"},
      {"value:printed:host:wide", "confirmed"},
      {"value:printed:host:chosen", "confirmed"},
      {"value:printed:host:(chosen)", "contradicted"},
      {"value:printed:host:absent", "not verifiable"},
      {"type:printed:host:pairs", "confirmed"},
      {"type:printed:host:word", "contradicted"},
      {"output:total=109", "confirmed"},
      {"output:total=110", "contradicted"},
      {"output:total=111", "not verifiable"},
  };
  EXPECT_THAT(verdicts_in(box / "list.tsv"), ::testing::ContainerEq(expected)) << finished.output;
}

TEST(Verify, AKnownCrashContradictsNothing) {
  const Sandbox box;
  box.write("my.cu", "int main(int count, char **) {\n  if (count > 1)\n    return count;  // @lost\n}\n");
  box.write("my.xml", R"(<case><stop at="lost" on="host" needs-gpu="no"><value of="count" is="2"/></stop></case>)");
  for (const auto &[outcome, verdict] : {std::pair{"crash", "not verifiable"}, {"wrong", "contradicted"}}) {
    box.write("known.xml", fmt::format(R"(<known-faults><fault id="f" reason="r" outcome="{}"><case name="my">
        <check id="value:lost:host:count"/></case></fault></known-faults>)",
                                       outcome));
    const Finished finished = box.warpcheck({"verify", "--no-gpu", "my.cu", "--known-faults", "known.xml"});
    EXPECT_THAT(finished.output, HasSubstr(fmt::format("my.xml:1: {}", verdict)));
  }
}

TEST(Verify, DeviceReportsCompile) {
  const Finished finished = Sandbox().warpcheck({"verify", "--build-only", "calls/recursion"});
  EXPECT_THAT(finished.output, HasSubstr(" 0 checks cannot be verified"));
}

TEST(Verify, ListNeverReplacesAnotherFile) {
  const Sandbox box;
  box.write("notes.txt", "mine");
  EXPECT_EQ(box.warpcheck({"verify", "--no-gpu", "host/frames", "--list", "notes.txt"}).exit.code, 2);
  EXPECT_EQ(read_file(box / "notes.txt"), "mine");
}

TEST(Record, WritesOnlyWhatTheLanguageDecides) {
  const Sandbox box;
  box.write("my.cu", R"(#include <unistd.h>
enum Mode { Slow, Fast };
struct Half { int set; int unset; int *where; int preset = 9; };
int main() {
  static int zeroed;
  int unset, later;
  int copied = unset + 1;
  int process = getpid();
  Half half;
  half.set = later = 7;
  half.where = &later;
  Mode modes[2] = {Fast, Slow};
  char name[8] = "a<b";
  float grid[2][2] = {{0.1f, 2}, {3, 4}};
  int after = later;  // @here
  return after - 7 + zeroed;
}
)");
  const Finished finished = box.warpcheck({"record", "--no-gpu", "my.cu"});
  ASSERT_EQ(finished.exit.code, 0) << finished.output;
  const std::string xml = read_file(box / "my.xml");
  EXPECT_EQ(xml, R"(<case>
  <stop at="here" on="host" needs-gpu="no">
    <value of="zeroed" is="0" />
    <value of="later" is="7" />
    <value of="half" is="{set = 7, preset = 9}" />
    <value of="modes" is="{Fast, Slow}" />
    <value of="name" is="&quot;a&lt;b&quot;" />
    <value of="grid" is="{{0.1, 2}, {3, 4}}" />
  </stop>
</case>
)");
  EXPECT_THAT(finished.output, HasSubstr("Left out copied at @here: it is uninitialised"));

  const Finished again = box.warpcheck({"record", "--no-gpu", "my.cu", "later"});
  EXPECT_EQ(again.exit.code, 2);
  EXPECT_THAT(again.output, HasSubstr("--force"));
  EXPECT_THAT(box.warpcheck({"record", "--no-gpu", "--force", "my.cu", "later = 1"}).output, HasSubstr("only read"));
  EXPECT_THAT(box.warpcheck({"record", "--no-gpu", "--force", "my.cu", "--at", "her"}).output, HasSubstr("'here'?"));
  EXPECT_EQ(read_file(box / "my.xml"), xml);
}

TEST(SourceText, KnowsWhereAReportMayGo) {
  using Start = SourceText::Line::Start;
  const SourceText text("void f() {\n#pragma unroll\n  if (a)\n    b();\n  else c(1,\n    2);\n}\n");
  EXPECT_EQ(text.describe(3).start, Start::statement);
  EXPECT_EQ(text.describe(4).start, Start::sole_body);
  EXPECT_EQ(text.describe(5).start, Start::other);
  EXPECT_EQ(text.describe(6).start, Start::other);
}

TEST(SourceText, FindsLocalsWithNoInitialiser) {
  const SourceText text(
      "int global;\nint f() {\n  struct S { int member; };\n  int a = g(1, b), c;\n"
      "  static int d;\n  unsigned long e;\n  for (int i; ;) {}\n  return c;\n}\n");
  EXPECT_THAT(text.bare_numbers(), ElementsAre(std::pair("c", 4), std::pair("e", 6)));
}

class TraceTest : public ::testing::Test {
 protected:
  // Each record is written between < and >.
  Testimony answer_in(const std::string &printed, bool at_fault = false) {
    const Trace trace(replace_all(replace_all(printed, "<", "\036"), ">", "\037"));
    output_ = trace.output();
    const Check check{.place = {"here", Side::device, {{}, {3}}}};
    return trace.answer({.labels = {"here"}, .threads = {{}, check.place.focus}},
                        {{.check = &check, .at_fault = at_fault}}, 0);
  }
  std::string output_;
};

TEST_F(TraceTest, KeepsThreadsAndTheProgramsOutputApart) {
  EXPECT_EQ(answer_in("to<0 1 1 -1:><0 2 1 -1:><0 2 1 0:{><0 1 1 0:9,>tal<0 2 1 0:5,},><0 2 1 -2:>").text, "{5,}");
  EXPECT_EQ(output_, "total");
}

TEST_F(TraceTest, TakesTheLastArrivalBeforeAFault) {
  EXPECT_EQ(answer_in("<0 2 1 -1:><0 2 1 0:5,><0 2 1 -2:><0 2 2 -1:><0 2 2 0:6,><0 2 2 -2:>", true).text, "6");
}

TEST_F(TraceTest, GivesNothingFromReportsThatAreNotWhole) {
  for (const char *printed :
       {"<0 2 2 -1:><0 2 2 0:6,><0 2 2 -2:>", "<0 2 1 0:6,>", "<0 2 1 -1:><0 2 1 0:6,>", "<0 2"}) {
    EXPECT_EQ(answer_in(printed).kind, Testimony::Kind::none) << printed;
  }
}

}  // namespace
}  // namespace warpcheck
