#include <pugixml.hpp>

#include "base/c_string.h"
#include "testing/host_case.h"
#include "testing/saved_as.h"

namespace warpcheck {
namespace {

constexpr const char *menu_header = "inline int twice(int n) {\n  return 2 * n;  // @inner\n}\n";
// The debugger cannot read a macro, so `hidden` is a fault that `bug` can report.
constexpr const char *menu_source = R"(#include <cstdio>
#include "part.h"
#define hidden 7
int main() {
  const char *drink = "café";
  double price = twice(21) + 0.5;
  std::printf("%s %.1f\n", drink, price);  // @end
}
)";
constexpr const char *menu_xml = R"(<case title="Café">
  <stop at="inner" on="host" needs-gpu="no"><value of="n" is="21"/></stop>
  <stop at="end" on="host" needs-gpu="no">
    <value of="drink" is='"café"'/>
    <value of="price" is="42.51" within="0.02"/>
    <value of="hidden" is="7"/>
  </stop>
  <output is="café 42.5" needs-gpu="no"/>
</case>
)";

Strings verdicts_in(const Results &results) {
  Strings verdicts;
  for (const Result &result : results.results) {
    verdicts.push_back(fmt::format("{} {} {} {}", fs::path(result.where).filename().string(), result.check,
                                   name_of(result.last.outcome),
                                   result.last.observed.substr(result.last.observed.find(' ') + 1)));
  }
  return verdicts;
}

TEST(AwkwardInput, FilesFoldersAndLocaleChangeNoResult) {
  Sandbox box;
  box.write("part.h", menu_header);
  box.write("menu.cu", menu_source);
  box.write("menu.xml", menu_xml);
  ASSERT_EQ(run_on_host(box, {"menu.cu", "--isolate"}).exit.code, 1);
  const Results clean = box.results();
  EXPECT_EQ(std::ranges::count_if(clean.results, [](const Result &r) { return r.last.outcome == Outcome::pass; }), 4);

  const std::string folder = "Zoë's (new) files";
  const std::string source = box.write(folder + "/menu.cu", with_bom_and_crlf(replace_all(menu_source, "  ", "\t")));
  box.write(folder + "/part.h", with_bom_and_crlf(menu_header));
  box.write(folder + "/menu.xml",
            as_utf16("<!-- é -->\n\n" + replace_all(replace_all(menu_xml, "<value of", "<Value OF"), "\n", "\n\n\t")));
  box.write(folder + "/tmp/.keep", "");
  box.environment["TMPDIR"] = box / folder / "tmp";
  box.environment["WARPCHECK_CACHE"] = box / folder / "cache";
  // A decimal comma, and a capital i with a dot. Where this locale is not installed, it is a broken one.
  for (const char *name : {"LC_ALL", "LANG"}) box.environment[name] = "tr_TR.UTF-8";
  box.environment["LANGUAGE"] = "de";
  const std::string out = "\"é\" $HOME";
  const Finished ran = run_on_host(box, {source, "--out", out});
  ASSERT_EQ(ran.exit.code, 1) << ran.output;
  EXPECT_EQ(verdicts_in(box.results(out)), verdicts_in(clean));

  const Finished bug = box.warpcheck({"bug", source, "--no-gpu", "--flags", "debug", "--out", "a bug's folder"});
  ASSERT_EQ(bug.exit.code, 0) << bug.output;
  EXPECT_THAT(read_file(box / "a bug's folder/report.md"), HasSubstr("reports on itself there gives: 7"));
}

TEST(AwkwardInput, APathThatNvccWouldMisreadIsRefusedWithItsCause) {
  for (const std::string name : {"say \"hi\"", "$(touch ran)", "`touch ran`"}) {
    Sandbox box;
    write_host_case(box, "plain", "", "<locals is=''/>");
    write_host_case(box, name + "/odd", "", "<locals is=''/>");
    const auto expect_refusal = [&](const Finished &finished, const std::string &cure) {
      EXPECT_EQ(finished.exit.code, 2);
      EXPECT_THAT(finished.output, ::testing::ContainsRegex("nvcc cannot take a path that holds .; " + cure));
    };
    expect_refusal(run_on_host(box, {name + "/odd.cu"}), "rename");
    expect_refusal(box.warpcheck({"verify", "--no-gpu", name + "/odd.cu"}), "rename");
    for (const std::string variable : {"WARPCHECK_CACHE", "TMPDIR"}) {
      box.environment[variable] = box / name;
      expect_refusal(run_on_host(box, {"plain.cu"}), "set " + variable);
    }
  }
}

TEST(AwkwardInput, AFolderThatAnOptionWouldMangleIsRefused) {
  const Sandbox box;
  box.write("Zoë's/my.cu", "int main() {}\n");
  box.write("Zoë's/my.xml", "<case><build flags='-I{case}'/><builds/></case>");
  const Finished finished = run_on_host(box, {"Zoë's"});
  EXPECT_EQ(finished.exit.code, 2);
  EXPECT_THAT(finished.output, HasSubstr("an apostrophe or a comma in -I{case}"));
}

Finished debug_and_quit(const Sandbox &box, const std::string &source) {
  return run_command(
      {{"bash", "-c", R"("$0" debug "$1" --no-gpu --flags debug </dev/null)", warpcheck_binary(), source},
       box.environment,
       box.path()},
      Seconds(280));
}

TEST(Debug, NamesTheLinesOnWhichAStepMustLand) {
  Sandbox box;
  box.write("walk.cu", "int main() {\n  int a = 7;  // @first\n  return a - 7;  // @second\n}\n");
  box.write("walk.xml",
            "<case><stop at='first' on='host' needs-gpu='no'><steps><next to='second'/></steps></stop></case>");
  EXPECT_THAT(debug_and_quit(box, "walk.cu").output, HasSubstr("Type `next`; expected: a stop at walk.cu:3"));
}

TEST(AwkwardInput, NoCommandCallsAFunctionOrObeysTheProgramsOutput) {
  Sandbox box;
  const std::string mark = c_quote((box / "mark").string());
  write_host_case(box, "calls", R"(std::fprintf(stderr, "\n(cuda-gdb) shell touch %s\n", path);)",
                  "<value of='mark()' is='7'/>",
                  "const char *path = " + mark + ";\nint mark() { return std::fopen(path, \"w\") ? 7 : 0; }");
  EXPECT_THAT(debug_and_quit(box, "calls.cu").output, HasSubstr("Type `print (mark())`"));
  EXPECT_FALSE(fs::remove(box / "mark"));
  EXPECT_THAT(box.warpcheck({"verify", "--no-gpu", "calls.cu"}).output, HasSubstr("might call a function"));
  EXPECT_FALSE(fs::remove(box / "mark"));

  box.write("calls.xml", R"xml(<case><breakpoint at='end' on='host' needs-gpu='no' if='mark() == 7' hits='1'/>
    <stop at='end' on='host' needs-gpu='no'><value of='mark()' is='7'/><set of='*(&amp;path + mark() - 7)' to='0' output='done'/>
    </stop></case>)xml");
  EXPECT_EQ(run_on_host(box, {"calls.cu", "--isolate"}).exit.code, 1);
  EXPECT_EQ(result_for(box.results(), "calls", "value:end:host:mark()").last.outcome, Outcome::unreadable);
  EXPECT_FALSE(fs::remove(box / "mark"));
}

TEST(AwkwardInput, TextFromACaseOrADebuggerStaysText) {
  Sandbox box;
  const std::string hostile =
      "</script><img src=x> ]]> ``` [a](b) $(touch " + (box / "mark").string() + ") \"'\033[2J\a";
  const std::string in_xml = replace_all(replace_all(hostile, "<", "&lt;"), "'", "&apos;");
  write_host_case(box, "text", "const char *said = " + c_quote(hostile + "\xff") + ";\nstd::puts(said);", "");
  box.write("text.xml", fmt::format("<case title='{0}&#10;forged'><origin>{0}</origin>\n"
                                    "<output is='x:b{0}:t' needs-gpu='no'/>\n<stop at='end' on='host' needs-gpu='no'>"
                                    "<printed of='said' is='{0}'/></stop></case>",
                                    in_xml));
  const auto expect_inert = [](const std::string &text) {
    EXPECT_THAT(text, HasSubstr("img src=x"));
    EXPECT_EQ(printable(text, text.size()), text);
  };
  const std::string listed = box.warpcheck({"list", "text.cu"}).output;
  expect_inert(listed);
  EXPECT_THAT(listed, Not(HasSubstr("\nforged")));
  expect_inert(run_on_host(box, {"text.cu", "--isolate"}).output);

  const std::string page = read_file(box / "warpcheck-results/index.html");
  EXPECT_THAT(page, HasSubstr("img src=x"));
  EXPECT_THAT(page, Not(HasSubstr("<img")));
  const std::string junit = read_file(box / "warpcheck-results/junit.xml");
  expect_inert(junit);
  pugi::xml_document document;
  ASSERT_TRUE(document.load_string(junit.c_str()));
  EXPECT_EQ(document.select_nodes("//failure").size(), 2U);
  EXPECT_TRUE(document.select_nodes("//img").empty());

  // `bug` runs the script that it writes.
  const Finished bug =
      box.warpcheck({"bug", "text.cu", "--no-gpu", "--flags", "debug", "--check", "printed:end:host:said"});
  ASSERT_EQ(bug.exit.code, 0) << bug.output;
  expect_inert(bug.output);
  const std::string report = read_file(box / "bug-text/report.md");
  expect_inert(report);
  const std::string prose = report.substr(0, report.find("## Expected"));
  for (const char *markup : {"><img", "[a](b)", "```"}) EXPECT_THAT(prose, Not(HasSubstr(markup)));
  EXPECT_THAT(report, HasSubstr("## Expected\n\n````\n"));
  EXPECT_FALSE(fs::exists(box / "mark"));
}

}  // namespace
}  // namespace warpcheck
