#include "debugger/mi.h"

#include <rapidcheck.h>

#include "base/c_string.h"
#include "testing/support.h"

namespace warpcheck {
namespace {

MiValue any_mi_value(int depth) {
  MiValue value{.name = *rc::gen::element<std::string>("", "frame", "thread-id", "CudaFocus")};
  for (int i = *rc::gen::inRange(0, depth + 1); i > 0; --i) value.items.push_back(any_mi_value(depth - 1));
  if (value.items.empty()) value.text = *rc::gen::arbitrary<std::string>();
  return value;
}

std::string mi_text(const MiValue &value) {
  Strings items;
  for (const MiValue &item : value.items) items.push_back(mi_text(item));
  const std::string body = items.size() % 2 == 0 ? "{" + join(items, ",") + "}" : "[" + join(items, ",") + "]";
  return (value.name.empty() ? "" : value.name + "=") + (items.empty() ? c_quote(value.text) : body);
}

TEST(MiProperties, ARecordReadsBackAsItWasWritten) {
  EXPECT_TRUE(rc::check([] {
    const MiValue value = any_mi_value(3);
    const MiRecord record = parse_mi("12^done," + mi_text(value)).value();
    RC_ASSERT(record.token == "12");
    RC_ASSERT(record.body.items.size() == 1U);
    RC_ASSERT(record.body.items[0] == value);
  }));
}

TEST(MiProperties, NoCutOfAValueParses) {
  EXPECT_TRUE(rc::check([] {
    const std::string text = mi_text(any_mi_value(3));
    RC_ASSERT(!parse_mi("^done," + text.substr(0, *rc::gen::inRange<size_t>(0, text.size()))));
  }));
}

TEST(Mi, TakesRepeatedKeysAndValuesWithNoName) {
  const MiRecord record = parse_mi(R"(*stopped,line="31",{x="1"},line="36",empty=[])").value();
  EXPECT_EQ(record.body["line"].text, "31");
  EXPECT_EQ(record.body.items.at(1)["x"].text, "1");
  EXPECT_TRUE(record.body.has("empty"));
}

TEST(Mi, PlainTextIsNoRecord) {
  for (const std::string &line : {std::string("status=0"), std::string("42"), std::string("*** stack smashing"),
                                  std::string("~oops"), "^done,a=" + std::string(100000, '[')}) {
    EXPECT_FALSE(parse_mi(line)) << line.substr(0, 40);
  }
}

}  // namespace
}  // namespace warpcheck
