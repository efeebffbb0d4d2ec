#include "doctor/narrow.h"

#include <rapidcheck.h>

#include "testing/support.h"

namespace warpcheck {
namespace {

Environment crowded(int count) {
  Environment environment;
  for (int i = 0; i < count; ++i) environment[fmt::format("V{}", i)] = "set";
  return environment;
}

std::set<std::string> culprit_names(const std::vector<Culprit> &culprits) {
  std::set<std::string> names;
  for (const Culprit &culprit : culprits) names.insert(culprit.name);
  return names;
}

TEST(Narrow, FindsExactlyTheVariablesThatAreNeededTogether) {
  EXPECT_TRUE(rc::check([] {
    const int count = *rc::gen::inRange(1, 200);
    std::set<std::string> guilty;
    for (int i = *rc::gen::inRange(1, 4); i > 0; --i) guilty.insert(fmt::format("V{}", *rc::gen::inRange(0, count)));
    int tries = 0;
    const auto shows = [&](const Environment &tried) {
      ++tries;
      return std::ranges::all_of(guilty, [&](const std::string &name) { return tried.contains(name); });
    };
    RC_ASSERT(culprit_names(narrow_environment({}, crowded(count), shows)) == guilty);
    RC_ASSERT(tries <= 9 * std::ssize(guilty));
  }));
}

TEST(Narrow, BlamesNothingWhereNoFewAreEnough) {
  EXPECT_THAT(narrow_environment({}, crowded(20), [](auto &tried) { return tried.size() > 10; }), IsEmpty());
}

TEST(Narrow, BlamesAVariableForBeingUnset) {
  const auto culprits =
      narrow_environment({{"HOME", "/h"}}, crowded(9), [](auto &tried) { return !tried.contains("HOME"); });
  ASSERT_THAT(culprit_names(culprits), ElementsAre("HOME"));
  EXPECT_EQ(culprits[0].part, Culprit::Part::unset);
}

Culprit narrow_path(const std::string &path, const std::function<bool(const std::string &)> &fails) {
  return narrow_environment({{"PATH", "/usr/bin"}}, {{"PATH", path}, {"OTHER", "1"}},
                            [&](auto &tried) { return fails(tried.at("PATH")); })
      .at(0);
}

TEST(Narrow, TellsABadEntryFromALackAndFromLength) {
  const auto bad_or_lacking = [](const std::string &path) {
    return contains(path, "/bad") || !contains(path, "/usr/bin");
  };
  EXPECT_THAT(narrow_path("/a:/b:/bad:/c:/usr/bin", bad_or_lacking).entries, ElementsAre("/bad"));
  EXPECT_EQ(narrow_path("/a:/b", bad_or_lacking).part, Culprit::Part::lack);
  EXPECT_EQ(narrow_path(join(Strings(100, "/some"), ":"), [](auto &path) { return path.size() > 400; }).part,
            Culprit::Part::length);
}

}  // namespace
}  // namespace warpcheck
