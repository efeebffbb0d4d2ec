#include "run/selection.h"
#include "testing/host_case.h"
#include "toolchain/discover.h"
#include "triage/script.h"

namespace warpcheck {
namespace {

TEST(Findings, EveryFolderIsAKnownFaultsAndEveryLinkResolves) {
  const fs::path reports = project_root() / "reports";
  const std::vector<KnownFault> faults = read_known_faults({project_root() / "expected/known-faults.xml"});
  for (const fs::path &folder : fs::directory_iterator(reports / "findings")) {
    EXPECT_GT(std::ranges::count(faults, folder.filename().string(), &KnownFault::id), 0) << folder;
    for (const char *name : {"report.md", "reproduce.sh", "source"}) EXPECT_TRUE(fs::exists(folder / name)) << folder;
  }
  size_t links = 0;
  for (const fs::path &page : fs::recursive_directory_iterator(reports)) {
    if (page.extension() != ".md") continue;
    const std::string text = read_file(page);
    for (size_t at = text.find("]("); at != std::string::npos; at = text.find("](", at + 1)) {
      const fs::path target = between(std::string_view(text).substr(at), "(", ")");
      if (target.extension() != ".md" && target.extension() != ".txt") continue;  // a lambda in the source
      EXPECT_TRUE(is_file(page.parent_path() / target)) << page << " links to " << target;
      ++links;
    }
  }
  EXPECT_GT(links, 0U);
}

TEST(Findings, EveryCheckOfAKnownFaultHasAScriptAndSurvivesTheCutOfItsXml) {
  const Suite suite = select_suite({}, corpus_stock());
  const TempDir scripts;
  size_t count = 0;
  for (const KnownFault &fault : suite.known_faults) {
    const Case &subject = *std::ranges::find(suite.cases, fault.case_name, &Case::name);
    const Failure failure{.subject = subject,
                          .flags = suite.flag_sets.front(),
                          .check = *std::ranges::find(subject.checks, fault.check, &Check::id)};
    CaseCopy copy{.program = subject.source.filename()};
    for (const fs::path &file : subject.files) copy.files[file.lexically_relative(subject.folder())] = read_file(file);
    if (!subject.script.empty()) copy.files[subject.script.lexically_relative(subject.folder())] = "";
    write_file(scripts / fmt::format("{}.sh", ++count), reproducer_script(failure, copy, "it's"));
    if (!is_value(failure.check.kind) && failure.check.kind != CheckKind::type) continue;
    const TempDir folder;
    const fs::path program = write_case_copy(copy, failure, folder.path());
    const Case cut = read_case({"cut", program, fs::path(program).replace_extension(".xml")});
    EXPECT_EQ(std::ranges::count(cut.checks, fault.check, &Check::id), 1) << fault.case_name << " " << fault.check;
  }
  const Finished parsed = run_command(
      {.arguments = {"bash", "-ec", "for s in *.sh; do bash -n $s; done"}, .folder = scripts.path()}, Seconds(120));
  EXPECT_TRUE(parsed.exit.ok()) << parsed.output;
}

void use_own_corpus(Sandbox &box) {
  box.environment["WARPCHECK_ROOT"] = box.path();
  box.environment["XDG_DATA_HOME"] = box / "data";
  box.write("expected/flag-sets.xml", read_file(project_root() / "expected/flag-sets.xml"));
}

// No debug info describes a macro, so this is a fault of every toolchain that a change to the source cures.
void write_macro_fault(Sandbox &box) {
  use_own_corpus(box);
  box.write("corpus/own/macro.cu",
            "__global__ void fill(int *out) {\n#define answer 42\n  *out = answer;  // @stored\n}\nint main() {}\n");
  box.write("expected/own/macro.xml", "<case><stop at='stored'><value of='answer' is='42'/></stop></case>");
  box.write("expected/known-faults.xml",
            "<known-faults><fault id='macros' outcome='missing' reason='A macro is lost'><case name='own/macro'>"
            "<check id='described:stored:answer'/></case></fault></known-faults>");
}

TEST(Findings, AreWrittenOnceAndCheckedFromACopy) {
  Sandbox box;
  write_macro_fault(box);
  EXPECT_THAT(box.warpcheck({"publish", "findings", "macro", "--no-gpu"}).output, HasSubstr("did you mean 'macros'"));
  const Finished written = box.warpcheck({"publish", "findings", "--no-gpu"});
  ASSERT_EQ(written.exit.code, 0) << written.output;
  EXPECT_THAT(read_file(box / "reports/findings/macros/report.md"), HasSubstr("# A macro is lost"));

  const fs::path source = box / "reports/findings/macros/source/macro.cu";
  write_file(source, replace_all(read_file(source), "#define answer 42", "int answer = *out + 1;"));
  EXPECT_THAT(box.warpcheck({"publish", "findings", "--no-gpu"}).output, HasSubstr("macros: is there already"));
  const Finished checked = box.warpcheck({"publish", "check", "--no-gpu"});
  EXPECT_EQ(checked.exit.code, 1);
  EXPECT_THAT(checked.output, HasSubstr("it should fail, but: RIGHT"));
}

TEST(Findings, TheNewestToolchainMayBeOneThatIsOnlyNamed) {
  Sandbox box;
  write_macro_fault(box);
  const ToolchainPaths real = resolve_toolchains({}).front();
  for (const std::string version : {"98.0", "99.0"}) {
    const fs::path bin = box / version / "bin";
    fs::create_directories(bin);
    fs::create_symlink(real.cuda_gdb, bin / "cuda-gdb");
    write_script(bin / "nvcc", fmt::format("#!/bin/sh\n[ \"$1\" = --version ] && exec echo 'release {0}, V{0}.1'\n"
                                           "exec '{1}' \"$@\"\n",
                                           version, real.nvcc.string()));
  }
  const Finished written = box.warpcheck(words("publish findings --no-gpu --toolchain ./98.0 --toolchain ./99.0"));
  ASSERT_EQ(written.exit.code, 0) << written.output;
  EXPECT_THAT(read_file(box / "reports/findings/macros/report.md"), HasSubstr("newest toolkit at hand (nvcc 99.0.1"));
}

TEST(Findings, BlameTheDebuggerOnlyForWhatTheFlagSetPromises) {
  Sandbox box;
  use_own_corpus(box);
  box.write("corpus/own/quiet.cu", "#define answer 42\nint main() {\n  return answer - 42;  // @left\n}\n");
  box.write("expected/own/quiet.xml",
            "<case><stop at='left' on='host' needs-gpu='no'><value of='answer' is='42'/></stop>"
            "<output is='done' needs-gpu='no'/></case>");
  box.write("expected/known-faults.xml",
            "<known-faults><fault id='quiet' outcome='wrong' flags='host-o2' reason='r'><case name='own/quiet'>"
            "<check id='output:done'/></case></fault></known-faults>");
  const Finished written = box.warpcheck({"publish", "findings", "--no-gpu"});
  ASSERT_EQ(written.exit.code, 0) << written.output;
  EXPECT_THAT(read_file(box / "reports/findings/quiet/report.md"), testing::Not(HasSubstr("fail too")));
}

// The program counts its runs in a file, and only every third goes wrong.
TEST(Findings, AnIntermittentFaultIsSoughtUntilItShows) {
  const Sandbox box;
  const std::string count =
      fmt::format(R"(FILE *runs = std::fopen("{}", "a"); std::fputc('x', runs);)", (box / "runs").string());
  write_host_case(box, "rare", count + "int kept = 1; if (std::ftell(runs) % 3 == 0) return 0;",
                  "<value of='kept' is='1'/>");
  box.write(
      "known.xml",
      "<known-faults><fault id='rare' outcome='wrong' intermittent='yes' reason='At times'><case name='rare'>"
      "<check id='output:done'/><check id='value:end:host:kept' outcome='not-reached'/></case></fault></known-faults>");
  const Strings options = {"rare.cu", "--no-gpu", "--flags", "debug", "--known-faults", "known.xml"};
  const auto with = [&](Strings arguments) {
    arguments.insert(arguments.end(), options.begin(), options.end());
    return box.warpcheck(arguments);
  };
  for (int run = 0; run < 3; ++run) EXPECT_EQ(with({"run"}).exit.code, 0) << run;
  const Finished written = with({"bug", "--check", "output:done", "--out", "bug"});
  ASSERT_EQ(written.exit.code, 0) << written.output;
  EXPECT_THAT(read_file(box / "bug/transcript.txt"), testing::ContainsRegex("Session [23] of at most 30"));
  EXPECT_THAT(with({"blame"}).output, HasSubstr("does not fail on every try"));
}

}  // namespace
}  // namespace warpcheck
