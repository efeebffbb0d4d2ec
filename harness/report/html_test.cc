#include "report/html.h"

#include <pugixml.hpp>

#include "report/junit.h"
#include "report/marked_values.h"
#include "report/transcripts.h"
#include "results/results_file.h"
#include "run/case_record.h"
#include "testing/made_up_results.h"
#include "testing/support.h"

namespace warpcheck {
namespace {

std::string marks_for(const std::string &expected, const std::string &observed, const std::string &message) {
  const std::optional<MarkedValues> marked =
      mark_difference({.expected = expected, .last = {Outcome::wrong, true, observed}, .message = message});
  return marked ? replace_all(marked->expected + " / " + marked->observed, {&value_mark, 1}, "|") : "none";
}

TEST(MarkedValues, FollowTheJudgesPath) {
  EXPECT_EQ(marks_for("{w = 0.1, id = 11}", "{id = 0, w = 0.100000001}", "s.id is 0, expected 11"),
            "{w = 0.1, id = |11|} / {id = |0|, w = 0.100000001}");
  EXPECT_EQ(marks_for("{x = 1, in = {x = 2}}", "{x = 1, in = {x = 3}}", "s.in.x is 3, expected 2"),
            "{x = 1, in = {x = |2|}} / {x = 1, in = {x = |3|}}");
  EXPECT_EQ(marks_for("{{1, 2}, {3, 4}}", "{{1, 2}, {0, 4}}", "m[1][0] is 0, expected 3"),
            "{{1, 2}, {|3|, 4}} / {{1, 2}, {|0|, 4}}");
  EXPECT_EQ(marks_for("{1, 2}", "{x = 1, y = 0}", "p.y is 0, expected 2"), "{1, |2|} / {x = 1, y = |0|}");
  EXPECT_EQ(marks_for("{a = 1}", "{<Base> = {a = 0}, b = 2}", "d.a is 0, expected 1"),
            "{a = |1|} / {<Base> = {a = |0|}, b = 2}");
  EXPECT_EQ(marks_for("{1, 2}", "{1, 2, 3}", "a is 3 elements, expected 2 elements"), "none");
  EXPECT_EQ(marks_for("{x = 1}", "<optimized out>", "s is <optimized out>, expected {x = 1}"), "none");
}

TEST(TranscriptParts, HoldTheNamedLinesOfOwnFilesOnly) {
  const Sandbox box;
  box.write("out/transcripts/run-1/1-0001.txt", "# other\n> 1-exec-run\n< =library-loaded\n< *stopped\n# later\n");
  fs::create_symlink(box.write("private.txt", "secret\n"), box / "out/transcripts/run-1/1-0002.txt");
  const std::vector<std::string_view> references = {"transcripts/run-1/1-0001.txt:2-4",
                                                    "transcripts/run-1/1-0001.txt:90-99",
                                                    "transcripts/run-1/1-0002.txt:1-1",
                                                    "transcripts/run-1/1-0003.txt:1-1",
                                                    "../private.txt:1-1",
                                                    ""};
  EXPECT_THAT(
      transcript_parts(box / "out", references, 1000),
      ElementsAre(testing::Pair(references[0], "> 1-exec-run\n< *stopped\n"), testing::Pair(references[1], "")));
  EXPECT_EQ(transcript_parts(box / "out", references, 1).size(), 1U);
}

TEST(Excerpts, HoldOnlyTheLinesNearChecks) {
  const Sandbox box;
  std::string text;
  for (int line = 1; line <= 40; ++line) text += fmt::format("{}\r\n", line);
  const fs::path file = box.write("a.cu", "\xef\xbb\xbf" + text);
  Case subject{.labels = {{"a", {file, 1}}, {"b", {file, 2}}, {"c", {file, 39}}}};
  for (const char *label : {"c", "a", "b"}) subject.checks.push_back({.place = {label}});
  const CaseRecord record = record_of(subject, "a.cu");
  ASSERT_EQ(record.excerpts.size(), 2U);
  EXPECT_EQ(record.excerpts[0].text, "1\n2\n3\n4\n5\n");
  EXPECT_EQ(record.excerpts[1].first, 31);
  EXPECT_TRUE(record.excerpts[1].text.ends_with("39\n40\n"));
  EXPECT_EQ(record.labels.at("c"), record.excerpts[1].file + ":39");
}

TEST(HtmlReport, NeverCallsAnUnfinishedJobClean) {
  const auto title = [](const Results &results) {
    return std::string(between(html_report(results, "."), "<title>warpcheck: ", "</title>"));
  };
  Results results = made_up_run({made_up_result("a", "x")});
  EXPECT_EQ(title(results), "Nothing unexpected.");
  results.complete = false;
  results.shard = {2, 3};
  results.mode = "no-gpu";
  EXPECT_THAT(title(results), testing::AllOf(HasSubstr("cut short"), HasSubstr("shard 2/3"), HasSubstr("No GPU")));
  EXPECT_THAT(html_report(results, "."), HasSubstr(R"("tone":"open")"));
  EXPECT_EQ(title(made_up_run({made_up_result("a", "x", Outcome::skipped)})), "Nothing was tried.");
}

TEST(HtmlReport, AGatesPageReplacesOnlyItsOwnAndKeepsNoStaleVerdict) {
  const Sandbox box;
  write_results(made_up_run({made_up_result("a", "x")}), box / "old");
  EXPECT_EQ(box.warpcheck({"gate", "old", "old", "--html", "gate.html"}).exit.code, 0);
  EXPECT_THAT(read_file(box / "gate.html"), HasSubstr("Go ahead"));
  EXPECT_EQ(box.warpcheck({"gate", "old", "absent", "--html", "gate.html"}).exit.code, 2);
  EXPECT_THAT(read_file(box / "gate.html"), testing::AllOf(HasSubstr("No verdict"), Not(HasSubstr("Go ahead"))));
  box.write("mine.html", "mine");
  EXPECT_EQ(box.warpcheck({"gate", "old", "old", "--html", "mine.html"}).exit.code, 2);
  EXPECT_EQ(read_file(box / "mine.html"), "mine");
}

TEST(Trend, TakesEachEarlierRunOnceAndPassesOverADamagedOne) {
  const Sandbox box;
  Results results = made_up_run({made_up_result("a", "x", Outcome::wrong)});
  for (const char *day : {"4", "1", "3", "2"}) {
    results.started = fmt::format("2027-01-0{}T00:00:00Z", day);
    write_results(results, box / "nights" / day);
  }
  box.write("nights/damaged/results.json", "{");
  box.write("nights/unfinished/gate.md", "");
  Console console;
  Strings days;
  for (const Night &night : read_trend({box / "nights", box / "nights/1"}, read_results(box / "nights/3"), console)) {
    days.push_back(night.started.substr(8, 2));
    EXPECT_EQ(night.tallies.at("13.0").unexpected, 1U);
  }
  EXPECT_THAT(days, ElementsAre("01", "02", "03"));
  EXPECT_THAT(box.warpcheck({"report", "nights/3", "--history", "nights"}).output,
              HasSubstr("Left out of the trend: nights/damaged/results.json"));
  EXPECT_EQ(box.warpcheck({"report", "nights/3", "--history", "absent"}).exit.code, 2);
  EXPECT_EQ(box.warpcheck({"report", "nights/3", "--history", "nights/unfinished"}).exit.code, 2);
}

TEST(Junit, ShowsKnownFaultsApartFromPassesAndSkips) {
  pugi::xml_document document;
  ASSERT_TRUE(document.load_string(
      junit_report(read_results(project_root() / "harness/results/fixtures/format-1.json")).c_str()));
  const auto count = [&](const char *path) { return document.select_nodes(path).size(); };
  EXPECT_EQ(count("//testcase[not(*)]"), 2U);
  EXPECT_EQ(count("//skipped[@type='known-fault'][starts-with(@message, 'known fault lost-local')]"), 1U);
  EXPECT_EQ(count("//skipped[@type='not-run']"), 1U);
  EXPECT_EQ(count("//failure"), 2U);
  EXPECT_EQ(count("/testsuites/testsuite[@name][@errors=0][@tests=count(testcase)][@failures=count(*/failure)]"
                  "[@skipped=count(*/skipped)]"),
            2U);
}

}  // namespace
}  // namespace warpcheck
