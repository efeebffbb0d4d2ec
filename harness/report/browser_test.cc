#include <unistd.h>

#include "results/results_file.h"
#include "testing/made_up_results.h"
#include "testing/support.h"

namespace warpcheck {
namespace {

class InBrowser : public testing::Test, public Sandbox {
 protected:
  void SetUp() override {
    if (!find_program("chromium", environment)) GTEST_SKIP() << "there is no chromium on PATH";
  }

  // Opens the page and runs `steps`. Returns a line for each say(selector): the texts of what it selects.
  Strings visit(const fs::path &page, const std::string &fragment, const std::string &steps) {
    const fs::path copy = write("visited.html", read_file(path() / page) + R"(<script>
      const said = [];
      const say = selector => said.push([...document.querySelectorAll(selector)].map(e => e.textContent).join('|'));
      const press = key =>
          document.activeElement.dispatchEvent(new KeyboardEvent('keydown', {key, bubbles: true, cancelable: true}));
      )" + steps + "; document.documentElement.textContent = 'SAID' + said.join('\\n') + 'END';</script>");
    Strings arguments = {"chromium",
                         "--headless",
                         "--disable-gpu",
                         "--disable-background-networking",
                         "--host-resolver-rules=MAP * ~NOTFOUND",
                         "--user-data-dir=" + (path() / "profile").string(),
                         "--dump-dom",
                         "file://" + copy.string() + "#" + fragment};
    if (geteuid() == 0) arguments.emplace_back("--no-sandbox");  // it does not start otherwise
    const Finished finished = run_command({arguments, environment, path()}, Seconds(120));
    EXPECT_TRUE(finished.exit.ok()) << finished.output;
    return split(replace_all(std::string(between(finished.output, "\">SAID", "END<")), "&lt;", "<"), '\n');
  }
};

Result under_toolchain(const char *toolchain, Result result) {
  result.toolchain = toolchain;
  return result;
}

TEST_F(InBrowser, AReportGoesFromTheAnswerToTheEvidence) {
  Result wrong = made_up_result("locals/pair", "p", Outcome::wrong);
  wrong.expected = "{x = 1, y = 2}";
  wrong.last = {Outcome::wrong, true, "{x = 1, y = 0}", "transcripts/run-1/1-0001.txt:1-2"};
  wrong.message = "p.y is 0, expected 2";
  wrong.where = "pair.cu:6";
  Result known = made_up_result("locals/lost", "n", Outcome::missing);
  known.status = Status::known;
  known.fault = "lost-local";
  Results results =
      made_up_run({known, wrong, made_up_result("steps/over", "s", Outcome::skipped), under_toolchain("13.2", known),
                   under_toolchain("13.2", made_up_result("locals/pair", "p")),
                   under_toolchain("13.2", made_up_result("steps/over", "s"))});
  results.cases["locals/pair"].excerpts = {{"pair.cu", 5, "Pair p;\nuse(p);\n"}};
  results.cases["locals/pair"].title = "</script><!--<script><img src=x>";
  results.faults["lost-local"] = {"<img src=x>", "javascript:alert(1)"};
  write("out/transcripts/run-1/1-0001.txt", "> 1-interpreter-exec console \"output/r (p)\"\n< ~answer\n");
  write_results(results, path() / "out");
  results.started = "2027-01-01T00:00:00Z";
  write_results(results, path() / "earlier");
  ASSERT_EQ(warpcheck({"report", "out", "--history", "earlier"}).exit.code, 0);

  const std::string steps = R"(
    const rowNames = '#grid [scope=row]';
    say('#toolchains td[class]'); say('#trend tr:last-child td'); say(rowNames);
    say('.value mark'); say('.source mark'); say('.transcript mark:last-child'); say('.command pre');
    say('#detail > p'); say('img, a');
    byId('differs').click(); say(rowNames); byId('differs').click();
    press('/'); document.activeElement.value = 'LOST-local'; searchBox.dispatchEvent(new Event('input')); say(rowNames);
    searchBox.blur(); press('Escape'); press('ArrowDown'); press('ArrowRight'); document.activeElement.click();
    say('#detail h2'); said.push(new URLSearchParams(location.hash.slice(1)).get('toolchain')))";
  EXPECT_THAT(
      visit("out/index.html", "", steps),
      ElementsAre("0|1|1|1|2|1|0|0", "2027-01-02T03:04:05Z|13.2|2|1|0|0", "lost|pair", "2|0", "▶ 6use(p);", "< ~answer",
                  "warpcheck run locals/pair --flags debug --isolate", "</script&gt;<!--<script&gt;<img src=x&gt;", "",
                  "pair", "lost", "locals/lost 13.2, debug", "13.2"));
}

TEST_F(InBrowser, AGateShowsWhatBlocksAndWhatChanged) {
  write_results(
      made_up_run({made_up_result("f/broken", "x"), made_up_result("f/gone", "x"),
                   made_up_result("f/mended", "x", Outcome::wrong), made_up_result("f/still", "x", Outcome::wrong)}),
      path() / "old");
  write_results(made_up_run({made_up_result("f/broken", "x", Outcome::wrong), made_up_result("f/mended", "x"),
                             made_up_result("f/still", "x", Outcome::wrong)}),
                path() / "new");
  ASSERT_EQ(warpcheck({"gate", "old", "new", "--html", "gate.html"}).exit.code, 1);
  const std::string steps = R"(
    say('h1'); say('#grid [scope=row]'); say('#detail .tag');
    byId('unexpected').click(); byId('differs').click(); say('#grid [scope=row]'))";
  EXPECT_THAT(visit("gate.html", "unexpected=1", steps), ElementsAre("✕Blocked: 2 checks in 2 cases got worse.",
                                                                     "broken|gone", "regressed", "broken|gone|mended"));
}

}  // namespace
}  // namespace warpcheck
