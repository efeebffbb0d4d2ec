#include "results/results_file.h"

#include <rapidcheck.h>

#include "testing/made_up_results.h"
#include "testing/support.h"

namespace warpcheck {
namespace {

// Never edit this file: it stands for the baselines that users hold.
fs::path stored_format_1() { return project_root() / "harness/results/fixtures/format-1.json"; }

std::string error_in_edited_results(std::string_view from, std::string_view to) {
  const Sandbox box;
  return error_from(
      [&] { read_results(box.write("results.json", replace_all(read_file(stored_format_1()), from, to))); });
}

TEST(ResultsFile, Format1IsStillRead) {
  const Results results = read_results(stored_format_1());
  EXPECT_EQ(results.seconds, 12.5);
  EXPECT_EQ(results.machine.driver, "580.1");
  EXPECT_EQ(results.toolchains.at(0).cuda_gdb.fingerprint, "bb");
  EXPECT_EQ(results.faults.at("lost-local").ticket, "https://example.org/1");
  EXPECT_EQ(results.timings.at("sessions"), 2);
  EXPECT_EQ(results.cases.at("sample").labels.at("filled"), "sample.cu:13");
  EXPECT_EQ(results.cases.at("sample").excerpts.at(0).first, 12);
  ASSERT_EQ(results.results.size(), 6U);
  EXPECT_EQ(results.results[1].expected, "\"café\"");
  EXPECT_TRUE(results.results[1].is_device_value());
  EXPECT_FALSE(results.results[1].last.alone);
  EXPECT_EQ(results.results[2].status, Status::known);
  EXPECT_TRUE(results.results[2].last.alone);
  EXPECT_EQ(results.results[4].earlier.at(0).outcome, Outcome::timeout);
  EXPECT_EQ(results.command_for(results.results[5]),
            "warpcheck run /cases/sample.cu --flags rdc --isolate --toolchain 13.0");
}

TEST(ResultsFile, EveryMemberOfAResultIsWrittenBack) {
  const Sandbox box;
  write_results(read_results(stored_format_1()), box.path());
  const auto list_in = [](const std::string &text) { return text.substr(text.find("\"results\"")); };
  EXPECT_EQ(list_in(read_file(box / "results.json")), list_in(read_file(stored_format_1())));
}

TEST(ResultsFile, AnyBytesComeBack) {
  const Sandbox box;
  EXPECT_TRUE(rc::check([&](const std::string &text) {
    Results results = made_up_run({made_up_result("a", text)});
    results.results[0].last.observed = std::string(4090, 'x') + text;
    write_results(results, box.path());
    const Result back = read_results(box.path()).results.at(0);
    RC_ASSERT(back.check == results.results[0].check);
    RC_ASSERT(back.last.observed == results.results[0].last.observed);
  }));
}

TEST(ResultsFile, LayoutAndUnknownMembersDoNotMatter) {
  std::string text = replace_all(read_file(stored_format_1()), "\n", " \r\n\r\n\t");
  text = replace_all(replace_all(text, R"("arch")", R"("later": [1], "arch")"), R"("mode")", R"("extra" : {}, "mode")");
  const Sandbox box;
  const Results results = read_results(box.write("saved.json", "\xef\xbb\xbf" + text));
  EXPECT_EQ(results.results.size(), 6U);
  EXPECT_EQ(results.machine.arch, "sm_90");
}

TEST(ResultsFile, AMistakeIsNamedWithItsLine) {
  EXPECT_THAT(error_in_edited_results("\"unavailable\"", "\"fine\""),
              testing::ContainsRegex("results.json:19: .*\"fine\" is not one of"));
  EXPECT_THAT(error_in_edited_results("\"format\": 1", "\"format\": 2"), HasSubstr("it is in format 2"));
  EXPECT_THAT(error_in_edited_results("\"complete\": true,", ""), HasSubstr("it has no \"complete\""));
  EXPECT_THAT(error_in_edited_results("\"complete\": true", "\"complete\": 1"), HasSubstr("wrong type"));
  EXPECT_THAT(error_in_edited_results("\"name\":\"13.0\"", "\"name\":\"x\""), HasSubstr("does not describe \"13.0\""));
  EXPECT_THAT(error_in_edited_results("\n]\n}\n", "\n]\n}\n{}"), HasSubstr("more after the end"));
}

TEST(ResultsFile, AFileCutShortIsRefused) {
  const Sandbox box;
  const std::string text = read_file(stored_format_1());
  for (size_t size = 0; size < text.rfind('}'); size += 37) {
    EXPECT_THAT(error_from([&] { read_results(box.write("cut.json", text.substr(0, size))); }),
                HasSubstr("not valid JSON"))
        << size;
  }
}

}  // namespace
}  // namespace warpcheck
