#include <rapidcheck.h>

#include "base/c_string.h"
#include "base/coordinates.h"
#include "base/version.h"
#include "testing/support.h"

namespace warpcheck {
namespace {

TEST(CString, AnyBytesSurviveQuoting) {
  EXPECT_TRUE(rc::check([](const std::string &bytes) {
    const std::string quoted = c_quote(bytes);
    std::string_view rest = quoted;
    RC_ASSERT(!contains(quoted, "\n"));
    RC_ASSERT(take_c_literal(rest).value() == bytes);
    RC_ASSERT(rest.empty());
  }));
}

TEST(Text, AShellSeesAQuotedWordAsItIs) {
  for (const std::string word : {"plain", "two words", "it's", "$(echo no)", "`x`;\"y\" é*", ""}) {
    EXPECT_EQ(run_command({{"sh", "-c", "printf '[%s]' " + shell_quote(word)}}, Seconds(10)).output,
              "[" + word + "]\n");
  }
}

TEST(Text, PrintableDropsEscapesAndBrokenUtf8) {
  EXPECT_EQ(printable("é\033[31m\xff!\n"), "é\uFFFD[31m!\n");
  EXPECT_EQ(printable("abcdef", 3), "abc…");
}

TEST(Text, SuggestsOnlyNearMisses) {
  EXPECT_EQ(suggestion("thraed", {"block", "thread"}), "; did you mean 'thread'?");
  EXPECT_EQ(suggestion("colour", {"block", "thread"}), "");
}

TEST(Version, ABoundCoversItsPatchReleases) {
  const VersionSet set = VersionSet::parse("..12.1, 12.9..13.0, 13.2..").value();
  for (const char *inside : {"11.8", "12.1.105", "12.9", "12.10", "13.0.88", "13.2.1", "14.0"})
    EXPECT_TRUE(set.holds(inside)) << inside;
  for (const char *outside : {"12.4", "13.1.115", "unknown", ""}) EXPECT_FALSE(set.holds(outside)) << outside;
  EXPECT_TRUE(VersionSet().holds("unknown"));
}

TEST(Version, RefusesNonsense) {
  for (const char *text : {"", "..", "13.0..12.4", "twelve", "12.4-13.0"})
    EXPECT_FALSE(VersionSet::parse(text)) << text;
}

TEST(Coordinates, ReadEverySpelling) {
  EXPECT_EQ(parse_dim3(" 3 , 2"), (Dim3{3, 2, 0}));
  EXPECT_EQ(parse_dim3("(3,2,1)"), (Dim3{3, 2, 1}));
  EXPECT_EQ(parse_dim3("8", 1), (Dim3{8, 1, 1}));
  for (const char *text : {"", "-1", "1,2,3,4", "x", "99999999999"}) EXPECT_FALSE(parse_dim3(text)) << text;
}

}  // namespace
}  // namespace warpcheck
