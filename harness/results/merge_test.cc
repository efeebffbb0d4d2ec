#include "results/merge.h"

#include <rapidcheck.h>

#include "testing/made_up_results.h"
#include "testing/support.h"

namespace warpcheck {
namespace {

std::vector<NamedResults> two_shards() {
  std::vector<NamedResults> shards = {{"one", made_up_run({made_up_result("b", "x")})},
                                      {"two", made_up_run({made_up_result("a", "x"), made_up_result("c", "x")})}};
  for (const int index : {1, 2}) {
    shards[index - 1].results.shard = {index, 2};
    shards[index - 1].results.timings["sessions"] = index;
  }
  return shards;
}

std::string refusal_after(const std::function<void(Results &)> &spoil) {
  std::vector<NamedResults> shards = two_shards();
  spoil(shards[1].results);
  return error_from([&] { merge_shards(shards); });
}

TEST(Merge, GivesOneWholeRun) {
  const Results merged = merge_shards(two_shards());
  EXPECT_EQ(merged.shard.count, 1);
  EXPECT_EQ(merged.cases.size(), 3U);
  EXPECT_EQ(merged.timings.at("sessions"), 3);
  Strings names;
  for (const Result &result : merged.results) names.push_back(result.case_name);
  EXPECT_THAT(names, ElementsAre("a", "b", "c"));
}

TEST(Merge, RefusesWhatIsNotOneWholeRun) {
  EXPECT_THAT(error_from([] { merge_shards({two_shards()[1]}); }), HasSubstr("1 shard missing: 1/2"));
  EXPECT_THAT(refusal_after([](Results &r) { r.shard.index = 1; }), HasSubstr("both shard 1/2"));
  EXPECT_THAT(refusal_after([](Results &r) { r.shard.count = 3; }), HasSubstr("number of shards"));
  EXPECT_THAT(refusal_after([](Results &r) { r.complete = false; }), HasSubstr("two holds partial results"));
  EXPECT_THAT(refusal_after([](Results &r) { r.selection = "other"; }), HasSubstr("cases or flag sets"));
  EXPECT_THAT(refusal_after([](Results &r) { r.mode = "no-gpu"; }), HasSubstr("mode"));
  EXPECT_THAT(refusal_after([](Results &r) { r.machine.driver = "575"; }), HasSubstr("driver ('580.1' and '575')"));
  EXPECT_THAT(refusal_after([](Results &r) { r.toolchains[0].cuda_gdb.fingerprint = "x"; }), HasSubstr("cuda-gdb"));
  EXPECT_THAT(refusal_after([](Results &r) { r.cases["b"] = {}; }), HasSubstr("b is in two and in another shard"));
}

TEST(Merge, AToolMayLieElsewhereOnAnotherNode) {
  EXPECT_EQ(refusal_after([](Results &r) { r.toolchains[0].nvcc.path = "/elsewhere/nvcc"; }), "");
}

TEST(Merge, SortingLosesNothing) {
  EXPECT_TRUE(rc::check([](Strings names) {
    Results results;
    for (const std::string &name : names) results.results.push_back(made_up_result(name, "x"));
    sort_results(results);
    std::ranges::sort(names);
    RC_ASSERT(std::ranges::equal(results.results, names, {}, &Result::case_name));
  }));
}

}  // namespace
}  // namespace warpcheck
