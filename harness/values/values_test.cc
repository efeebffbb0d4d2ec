#include <fmt/format.h>
#include <rapidcheck.h>

#include "base/c_string.h"
#include "testing/support.h"
#include "values/compare.h"
#include "values/names.h"

namespace warpcheck {
namespace {

Comparison compared(std::string_view expected, std::string_view observed, const Shape &shape = {"int"},
                    std::optional<double> within = std::nullopt) {
  return compare_values(
      parse_value(expected).value(), parse_value(observed).value(), [&](auto &) { return shape; }, within);
}

struct Pair {
  const char *expected;
  const char *observed;
  Shape shape = {"int"};
};

TEST(Values, AreComparedByMeaning) {
  for (const Pair &pair : std::vector<Pair>{
           {"255", "0xff"},
           {"0b101", "05"},
           {"0xffffffffffffffffffffffffffffffff", "340282366920938463463374607431768211455"},
           {"0.1", "0.100000001", {"@register float"}},
           {"0.1", "0.10000000000000001", {"double"}},
           {"0.1", "0.099976", {"__half"}},
           {"2.5f", "2.5"},
           {"nan", "-nan(0x400000)"},
           {"-0.0", "-0"},
           {"'x'", "120 'x'"},
           {"120", "120 'x'"},
           {"'\\310'", "-56 '\\310'"},
           {"true", "true"},
           {"\"ab\"", R"("ab\000\000")"},
           {"\"ab\"", R"("ab", '\000' <repeats 13 times>)"},
           {"\"ab\"", R"(0x4006f4 "ab")"},
           {"\"ab\"", "{97, 98, 0}"},
           {"{1, 200, 0}", R"("\001\310")", {"unsigned char [3]", 3}},
           {"Green", "Colour::Green"},
           {"nullptr", "(int *) 0x0"},
           {"twice", "(int (*)(int)) 0x40 <twice(int)>"},
           {"{id = 11}", "(const Sample &) @0x7ffd: {id = 11, count = 41}"},
           {"{11, 41}", "{id = 11, count = 41}"},
           {"{a = 1, c = 3}",
            "{<Base<int, 2>> = {a = 1, _vptr.Base = 0x5 <vtable for D+16>}, {c = 3, d = 4}, static e = 5}"},
           {"{7, 7, 7, 8}", "{7 <repeats 3 times>, 8}"},
           {"{{x = 1} <repeats 2 times>}", "{{x = 1, y = 2}, {x = 1, y = 3}}"},
           {R"({"ab", "c"})", R"({"ab", "c\000"})"},
           {"{a = 1}", "{a = 1, b = <optimized out>, c = {<No data fields>}}"},
       }) {
    EXPECT_EQ(compared(pair.expected, pair.observed, pair.shape).outcome, Outcome::pass)
        << pair.expected << " " << pair.observed;
  }
}

TEST(Values, NearMissesAreWrong) {
  for (const Pair &pair : std::vector<Pair>{
           {"0", "-0", {"float"}},
           {"0.1", "0.100000001", {"double"}},
           {"0.50000001", "0.5", {"double"}},
           {"16777217", "16777216"},
           {"0xfffffffffffffffffffffffffffffffe", "340282366920938463463374607431768211455"},
           {"4294967295", "-1"},
           {"nan", "0"},
           {"inf", "3.40282347e+38", {"float"}},
           {"200", "-56 '\\310'"},
           {"\"ab\"", R"("ab\000c")"},
           {"\"\"", "0x0"},
           {"{1, 2, 0}", R"("\001\002")", {"char [2]", 2}},
           {"{1, 2}", "{1, 2, 3}"},
           {"1", "{1}"},
           {"{1}", "1"},
           {"Green", "DarkGreen"},
           {"Colour::Green", "_ZN6Colour5GreenE"},
           {"twice", "0x40 <twice(int)+16>"},
       }) {
    EXPECT_EQ(compared(pair.expected, pair.observed, pair.shape).outcome, Outcome::wrong)
        << pair.expected << " " << pair.observed;
  }
}

TEST(Values, ANoteOnManagedMemoryIsNoPartOfTheValue) {
  EXPECT_EQ(compared("507", "507 // Resident on GPU").outcome, Outcome::pass);
  EXPECT_EQ(compared("{20, 30}", "{20, 30} // Resident on GPU").outcome, Outcome::pass);
  EXPECT_EQ(compared("507", "568 // Resident on GPU").outcome, Outcome::wrong);
}

TEST(Values, AnExcuseIsNeverAPass) {
  EXPECT_EQ(compared("5", "(cached) 5").outcome, Outcome::unavailable);
  EXPECT_EQ(compared("5", "(possibly) 5").outcome, Outcome::unavailable);
  EXPECT_EQ(compared("{a = 5}", "{a = <optimized out>}").outcome, Outcome::unavailable);
  EXPECT_EQ(compared("{a = 5}", "{a = <error reading variable>}").outcome, Outcome::unreadable);
  EXPECT_EQ(compared("\"a\"", "0x8 <error: Cannot access memory at address 0x8>").outcome, Outcome::unreadable);
  EXPECT_EQ(compared("0x7ffd", "@0x7ffd").outcome, Outcome::unreadable);
  EXPECT_EQ(compared("{b = 5}", "{a = 5}").outcome, Outcome::missing);
}

TEST(Values, AMismatchNamesItsMember) {
  const Comparison found = compared("{cells = {{w = 1}, {w = 2}}}", "{id = 3, cells = {{w = 1}, {w = 9}}}");
  EXPECT_EQ(std::tie(found.path, found.observed, found.expected), std::tuple(".cells[1].w", "9", "2"));
}

TEST(Values, AToleranceBoundsEachNumber) {
  EXPECT_EQ(compared("{1.41, 2}", "{1.414, 2}", {}, 0.01).outcome, Outcome::pass);
  EXPECT_EQ(compared("{1.41, 2}", "{1.414, 2.02}", {}, 0.01).outcome, Outcome::wrong);
  EXPECT_EQ(compared("1", "nan(0x1)", {}, 1e300).outcome, Outcome::wrong);
}

TEST(Values, CutOrOversizedTextIsNoValue) {
  for (const std::string &text :
       {std::string("{1, 2...}"), std::string("\"abc\"..."), std::string("{...}"), std::string("{1, 2"),
        std::string("1 2"), std::string(), std::string("f(1"), std::string("{a, <b"),
        "{" + std::string(4000, 'a') + " <repeats 900000 times>}", std::string(100000, '{'),
        std::string("{{1 <repeats 9999 times>} <repeats 9999 times>}")}) {
    EXPECT_FALSE(parse_value(text)) << text.substr(0, 50);
  }
}

Value any_value(int depth) {
  const int shape = *rc::gen::inRange(0, depth == 0 ? 2 : 4);
  if (shape == 0) return {.text = std::to_string(*rc::gen::arbitrary<long>())};
  if (shape == 1) return {.kind = Value::Kind::string, .text = c_quote(*rc::gen::arbitrary<std::string>() + ".")};
  Value list{.kind = Value::Kind::list};
  for (int i = *rc::gen::inRange(1, 5); i > 0; --i) {
    list.items.push_back(any_value(depth - 1));
    if (shape == 3) list.items.back().name = fmt::format("m{}", i);
  }
  return list;
}

TEST(ValueProperties, AValueEqualsItselfAndNothingWithOneLeafChanged) {
  EXPECT_TRUE(rc::check([] {
    Value value = any_value(3);
    const std::string text = value_text(value);
    RC_ASSERT(value_text(parse_value(text).value()) == text);
    RC_ASSERT(compared(text, text).outcome == Outcome::pass);
    Value *leaf = &value;
    while (!leaf->items.empty()) leaf = &leaf->items[*rc::gen::inRange<size_t>(0, leaf->items.size())];
    leaf->text.insert(leaf->text.size() - 1, "1");
    RC_ASSERT(compared(text, value_text(value)).outcome == Outcome::wrong);
  }));
}

TEST(ValueProperties, NoCutOfAListParses) {
  EXPECT_TRUE(rc::check([] {
    const std::string text = "{" + value_text(any_value(3)) + "}";
    RC_ASSERT(!parse_value(text.substr(0, *rc::gen::inRange<size_t>(0, text.size()))));
  }));
}

TEST(ValueProperties, AFloatMatchesItsShortestSpellingAndNotItsNeighbour) {
  EXPECT_TRUE(rc::check([](std::uint32_t bits) {
    const auto number = std::bit_cast<float>(bits % 0x7f000000U + 1);
    const std::string printed = fmt::format("{:.9g}", number);
    RC_ASSERT(compared(fmt::format("{}", number), printed, {"float"}).outcome == Outcome::pass);
    RC_ASSERT(compared(fmt::format("{}", std::nextafter(number, INFINITY)), printed, {"float"}).outcome ==
              Outcome::wrong);
  }));
}

TEST(Types, SpellingDoesNotMatterButMeaningDoes) {
  EXPECT_TRUE(same_type("unsigned", "@register unsigned int"));
  EXPECT_TRUE(same_type("Sample const *", "const @generic struct Sample * @parameter"));
  EXPECT_TRUE(same_type("Box<long, 4>", "Box<long int, 4ul>"));
  EXPECT_TRUE(same_type("@shared int[4]", "@shared int [4]"));
  EXPECT_FALSE(same_type("@shared int [4]", "@local int [4]"));
  EXPECT_FALSE(same_type("int *const", "const int *"));
  EXPECT_FALSE(same_type("long", "long long"));
  EXPECT_FALSE(same_type("char", "signed char"));
  EXPECT_FALSE(same_type("int [4]", "int [40]"));
}

TEST(Functions, ScopeAndTemplateArgumentsCountOnlyIfGiven) {
  EXPECT_TRUE(same_function("area", "Shape<float>::area(int) const"));
  EXPECT_TRUE(same_function("scale<3>", "scale<3>"));
  EXPECT_FALSE(same_function("scale<3>", "scale<4>"));
  EXPECT_FALSE(same_function("Square::area", "Circle::area"));
  EXPECT_FALSE(same_function("fill", "refill"));
}

TEST(Functions, ACloneIsItsFunctionAndNotItsKernel) {
  EXPECT_TRUE(same_function("f30", "f30() [clone k1(unsigned int*)]"));
  EXPECT_FALSE(same_function("k1", "f30() [clone k1(unsigned int*)]"));
}

}  // namespace
}  // namespace warpcheck
