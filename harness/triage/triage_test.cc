#include <set>

#include "testing/host_case.h"
#include "toolchain/discover.h"
#include "triage/culprit.h"
#include "triage/failure.h"
#include "triage/pattern.h"
#include "triage/shrink.h"

namespace warpcheck {
namespace {

// As the script does it.
bool bash_matches(const std::string &expected, const std::string &printed) {
  const Strings match = {"bash", "-c", "[[ $0 =~ ^($1)$ ]]", printed, value_patterns(expected).at(0).pattern};
  const Exit exit = run_command({match}, Seconds(20)).exit;
  EXPECT_LT(exit.code, 2) << "a bad pattern for " << expected;
  return exit.ok();
}

TEST(ValuePattern, TakesWhatGdbPrintsForTheRightValueAndNoNearMiss) {
  for (const auto &[expected, right, wrong] : std::vector<std::array<std::string, 3>>{
           {"44", "44", "440"},
           {"017", "15", "17"},
           {"16777217", "16777217", "16777216"},
           {"0.1", "0.100000001", "0.2"},
           {"0.1", "0.10000000000000001", "0x1"},
           {"-0.0", "-0", "0"},
           {"nan", "nan(0x400000)", "inf"},
           {"true", "true", "false"},
           {"'q'", "113 'q'", "114 'r'"},
           {"nullptr", "(@generic int * @register) 0x0", "0x10"},
           {"\"a.b\"", "\"a.b\\000\\000\"", "\"axb\""},
           {"\"odd lane\"", "0x7ffdb6000100 \"odd lane\"", "0x7ffdb6000100 \"\""},
           {"Colour::Orange", "Colour::Orange", "_ZN6Colour6OrangeE"},
           {"{7 <repeats 2 times>, 8}", "{7, 7, 8}", "{7, 7, 8, 0}"},
           {"{11, {2}}", "{id = 11, inner = {x = 2}}", "{id = 11, inner = {x = <optimized out>}}"}}) {
    EXPECT_TRUE(bash_matches(expected, right)) << expected << " against " << right;
    EXPECT_FALSE(bash_matches(expected, wrong)) << expected << " against " << wrong;
  }
}

TEST(ValuePattern, AsksForEachNamedMemberByItself) {
  Strings paths;
  for (const ValuePattern &part : value_patterns("{id = 1, cells = {{x = 2}, {x = 3}}, row = {4, 5}}"))
    paths.push_back(part.path);
  EXPECT_THAT(paths, ElementsAre(".id", ".cells[0].x", ".cells[1].x", ".row"));
}

TEST(Shrink, DropsWholeBlocksAndOffersNoCandidateTwice) {
  std::string text = "int needed() {\n  char c = '}';  // }\n  return 1;\n}\n\n";
  for (int i = 0; i < 40; ++i) text += fmt::format("void spare{}() {{\n  if (1) {{\n    work();\n  }}\n}}\n", i);
  text += "int main() {\n  spare3();\n  needed();\n}\n";
  std::set<std::string> offered;
  const std::string left = shrink_lines(text, [&](const std::string &candidate) {
    EXPECT_TRUE(offered.insert(candidate).second);
    return contains(candidate, "  needed();") && contains(candidate, "return 1") &&
           (!contains(candidate, "spare3();") || contains(candidate, "void spare3()"));
  });
  EXPECT_EQ(left, "int needed() {\n  return 1;\n}\nint main() {\n  needed();\n}\n");
  EXPECT_LT(offered.size(), 50U);
}

TEST(Shrink, WidelySendsFewCandidatesToTheCostlyTest) {
  std::string text = "// about\n";
  for (int i = 0; i < 40; ++i) text += fmt::format("template <int>\nvoid spare{}() {{\n  work();\n}}\n", i);
  text += "int main() {\n  spare3();\n  needed();\n}\n";
  const auto builds = [](const std::string &candidate) {
    return contains(candidate, "needed();") && !contains(candidate, ">\nt") && !contains(candidate, ">\nint") &&
           !contains(candidate, "}\nvoid") &&
           !contains("\n\n" + replace_all(candidate, "// about\n", ""), "\n\nvoid") &&
           (!contains(candidate, "spare3();") || contains(candidate, "void spare3()"));
  };
  const Sift sift = [&](const Strings &candidates) {
    std::vector<bool> passed;
    std::ranges::transform(candidates, std::back_inserter(passed), builds);
    return passed;
  };
  for (const size_t width : {1, 16}) {
    int sessions = 0;
    const StillShows shows = [&](const std::string &candidate) {
      EXPECT_TRUE(builds(candidate));
      ++sessions;
      return contains(candidate, "spare17");
    };
    EXPECT_EQ(shrink_lines_widely(text, sift, shows, width),
              "template <int>\nvoid spare17() {\n}\nint main() {\n  needed();\n}\n");
    EXPECT_LT(sessions, 25);
  }
}

TEST(Shrink, KeepsTheTextWhereNothingCanGo) {
  EXPECT_EQ(shrink_lines("a\r\n\r\n}b{", [](const std::string &) { return false; }), "a\r\n\r\n}b{");
}

TEST(SameFault, TellsBuildErrorsApartByTheirWordsAlone) {
  const auto failed = [](const char *log) { return Attempt{Outcome::build_error, true, log}; };
  const Attempt accent = failed("ptxas fatal   : Unexpected non-ASCII character encountered on line 36\nnvcc exited");
  EXPECT_TRUE(same_fault(accent, failed("ptxas fatal   : Unexpected non-ASCII character encountered on line 9")));
  EXPECT_FALSE(same_fault(accent, failed("/a/b.cu(3): error: identifier \"out\" is undefined")));
}

TEST(Culprit, IsThePartWhoseSwapCuresIt) {
  using enum Swap::Finding;
  Swaps swaps{
      .compiler = "13.0",
      .debugger = "13.0",
      .compilers = {{"13.0", bad}, {"12.1", bad}, {"12.4", good}, {"12.6", unclear}, {"12.9", bad}, {"13.2", good}},
      .debuggers = {{"13.0", bad}, {"12.4", bad}}};
  EXPECT_EQ(name_culprit(swaps).text, "At fault: nvcc 13.0. Last good: 12.4. First bad: 12.9. Good again in: 13.2.");
  std::swap(swaps.compilers, swaps.debuggers);
  EXPECT_THAT(name_culprit(swaps).text, HasSubstr("At fault: cuda-gdb 13.0. Last good: 12.4."));
  swaps.debuggers = {{"13.0", bad}, {"12.4", unclear}};
  EXPECT_FALSE(name_culprit(swaps).found);
  swaps.curing_flags = {"-rdc=true"};
  EXPECT_EQ(name_culprit(swaps).text,
            "At fault: -rdc=true, on every version that could be tried (2 compilers and 1 debugger).");
}

TEST(Culprit, KeepsAnOptionWithItsArgument) {
  EXPECT_THAT(whole_options({"-G", "-dopt", "on", "-Xptxas", "-v", "-g"}),
              ElementsAre("-G", "-dopt on", "-Xptxas -v", "-g"));
}

Finished run_script(const fs::path &folder, const Environment &further = {}) {
  Command command{{"bash", folder / "reproduce.sh"}};
  const ToolchainPaths tools = resolve_toolchains({}).front();
  command.environment["NVCC"] = tools.nvcc;
  command.environment["CUDA_GDB"] = tools.cuda_gdb;
  for (const auto &[name, value] : further) command.environment[name] = value;
  return run_command(command, Seconds(280));
}

// The script, once the source reads `to` for `from`.
Finished run_script_after_edit(const fs::path &source, const std::string &from, const std::string &to) {
  write_file(source, replace_all(read_file(source), from, to));
  return run_script(source.parent_path().parent_path());
}

// Under -g a macro is something that the program can read and no debugger can.
void write_macro_case(const Sandbox &box) {
  box.write("private/answer.h", "#define HIDDEN 42\n");
  write_host_case(box, "hidden", "", "<value of='answer' is='42'/>", "#include <answer.h>\n#define answer HIDDEN");
  box.write("hidden.xml", replace_all(read_file(box / "hidden.xml"), "<case>",
                                      fmt::format("<case>\n<build flags='-I{}'/>\n", (box / "private").string())));
}

TEST(Bug, WritesAFolderWhoseScriptTellsFaultFromCureFromIgnorance) {
  Sandbox box;
  write_macro_case(box);
  const Finished finished = box.warpcheck({"bug", "hidden.cu", "--no-gpu", "--flags", "debug"});
  ASSERT_EQ(finished.exit.code, 0) << finished.output;
  EXPECT_THAT(finished.output, HasSubstr("source/outside/1/answer.h"));
  fs::remove_all(box / "private");
  const fs::path folder = box / "bug-hidden";
  for (const char *name : {"report.md", "reproduce.sh", "transcript.txt"})
    EXPECT_THAT(read_file(folder / name), Not(HasSubstr(box.path().string()))) << name;
  const std::string report = read_file(folder / "report.md");
  EXPECT_THAT(report, HasSubstr("(cuda-gdb) print answer"));
  EXPECT_THAT(report, HasSubstr("reports on itself there gives: 42"));

  const fs::path source = folder / "source/hidden.cu";
  const Finished cured = run_script_after_edit(source, "#define answer HIDDEN", "int answer = HIDDEN;");
  EXPECT_EQ(cured.exit.code, 0) << cured.output;
  const Finished no_stop = run_script_after_edit(source, "int main() {", "int main(int n, char **) { if (n) return 0;");
  EXPECT_EQ(no_stop.exit.code, 2) << no_stop.output;
  EXPECT_EQ(run_script(folder, {{"NVCC", "/bin/false"}}).exit.code, 2);

  EXPECT_THAT(box.warpcheck({"bug", "hidden.cu", "--no-gpu", "--out", "bug-hidden"}).output,
              HasSubstr("is there already"));
}

TEST(Bug, AProgramThatCannotBeLoadedShowsNoFault) {
  Sandbox box;
  write_host_case(box, "mute", "", "");
  box.write("mute.xml", "<case><output is='never said' needs-gpu='no'/></case>");
  ASSERT_EQ(box.warpcheck({"bug", "mute.cu", "--no-gpu", "--flags", "debug"}).exit.code, 0);
  const fs::path nvcc =
      box.script("nvcc", fmt::format("cc -shared -xc /dev/null -o {0}/libgone.so\n"
                                     "exec {1} \"$@\" -L{0} -Xlinker --no-as-needed,-lgone",
                                     shell_quote(box.path().string()), resolve_toolchains({}).front().nvcc.string()));
  const Finished tried = run_script(box / "bug-mute", {{"NVCC", nvcc}});
  EXPECT_EQ(tried.exit.code, 2) << tried.output;
  EXPECT_THAT(tried.output, HasSubstr("the program cannot be loaded"));
}

TEST(Debug, StopsAtTheFailingHit) {
  Sandbox box;
  write_host_case(box, "loop", "for (int i = 5; i < 9; ++i)\nstd::printf(\"%d\", i);  // @each", "");
  box.write("loop.xml",
            "<case><stop at='each' on='host' needs-gpu='no'><value of='i'>\n<on hit='1' is='5'/>\n"
            "<on hit='3' is='0'/></value></stop></case>");
  const Finished finished = run_command(
      {{"bash", "-c", "printf 'print i * 100\\n' | \"$0\" debug loop.cu --no-gpu --flags debug", warpcheck_binary()},
       box.environment,
       box.path()},
      Seconds(280));
  EXPECT_THAT(finished.output, HasSubstr("$1 = 700"));
}

TEST(Blame, NamesTheFlagAndReduceKeepsTheFault) {
  Sandbox box;
  box.environment["XDG_DATA_HOME"] = box / "data";
  box.write("flag.cu", "#ifdef SPOIL\n#error spoilt\n#endif\nint spare;\nint main() {}\n");
  box.write("flag.xml", "<case><build flags='-DSPOIL'/><builds/></case>");
  const Finished blamed = box.warpcheck({"blame", "flag.cu", "--no-gpu", "--flags", "debug"});
  EXPECT_EQ(blamed.exit.code, 0);
  EXPECT_THAT(blamed.output, HasSubstr("At fault: -DSPOIL"));
  EXPECT_THAT(blamed.output, HasSubstr("Fewest flags that show it: -DSPOIL\n"));

  box.write("flag.cu", "#error spoilt\nint spare;\nint main() {}\n");
  const Finished reduced =
      box.warpcheck({"bug", "flag.cu", "--no-gpu", "--flags", "debug", "--reduce", "--lines-only", "--jobs", "8"});
  ASSERT_EQ(reduced.exit.code, 0) << reduced.output;
  EXPECT_EQ(read_file(box / "bug-flag/source/flag.cu"), "#error spoilt\nint main() {}\n");
}

TEST(Reduce, ALongProgramTakesFewerCandidatesThanItHasLines) {
  const Sandbox box;
  std::string text = "#error spoilt\n";
  for (int i = 0; i < 400; ++i) text += fmt::format("int spare{};\n", i);
  box.write("my.cu", text);
  box.write("my.xml", "<case><builds/></case>");
  const Finished reduced = box.warpcheck(words("bug my.cu --no-gpu --flags debug --reduce --lines-only --jobs 8"));
  EXPECT_THAT(reduced.output, testing::ContainsRegex("Reduced 401 lines to 1 line, with [0-9]{1,2} candidates"));
}

// The debugger cannot read a macro.
TEST(Reduce, LeavesNoVariableUnset) {
  const Sandbox box;
  const std::string rest = "  int given;\n  given = 1;\n  return hidden + 0 * given - 7;  // @last\n}\n";
  box.write("my.cu", "#define hidden 7\nint main() {\n  int spare = 2;\n" + rest);
  box.write("my.xml", "<case><stop at='last' on='host' needs-gpu='no'><value of='hidden' is='7'/></stop></case>");
  const Finished reduced = box.warpcheck(words("bug my.cu --no-gpu --flags debug --reduce --lines-only"));
  ASSERT_EQ(reduced.exit.code, 0) << reduced.output;
  EXPECT_EQ(read_file(box / "bug-my/source/my.cu"), "#define hidden 7\nint main() {\n" + rest);
}

}  // namespace
}  // namespace warpcheck
