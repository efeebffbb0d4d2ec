#include "triage/pattern.h"

#include <fmt/format.h>

#include <cmath>
#include <set>

#include "base/c_string.h"
#include "values/number.h"
#include "values/value.h"

namespace warpcheck {
namespace {

constexpr const char *char_suffix = R"(( '(\\[0-7]{3}|\\?.)')?)";

std::string number_pattern(const std::string &text, const Number &number, bool &exact) {
  if (text == "nullptr") return R"((\([^{]*\) )?0x0)";
  if (std::isnan(number.real)) return R"(-?nan(\(0x[0-9a-f]+\))?)";
  const auto single = static_cast<float>(number.real);
  const bool fits_float = single == number.real;
  Strings spellings = {text};
  if (number.magnitude) {
    spellings.push_back(fmt::format("{}{}", number.negative ? "-" : "", *number.magnitude));
    if (*number.magnitude <= 1 && !number.negative) spellings.emplace_back(number.real == 0 ? "false" : "true");
    // "017" is octal here, and would be another number there.
    spellings.erase(spellings.begin());
  } else {
    spellings.push_back(fmt::format("{:.17g}", static_cast<double>(number.real)));
    exact = exact && fits_float;
  }
  if (fits_float || (!number.magnitude && std::isnormal(single)))
    spellings.push_back(fmt::format("{:.9g}", static_cast<double>(single)));
  std::set<std::string> distinct;
  for (const std::string &spelling : spellings) distinct.insert(literal_pattern(spelling));
  const std::string any = join({distinct.begin(), distinct.end()}, "|");
  const bool could_be_char = number.magnitude && *number.magnitude <= 255;
  return (distinct.size() > 1 ? "(" + any + ")" : any) + (could_be_char ? char_suffix : "");
}

std::string whole_pattern(const Value &value, bool &exact) {
  if (value.kind == Value::Kind::list) {
    Strings items;
    for (const Value &item : value.items) items.push_back("([[:alnum:]_]+ = )?" + whole_pattern(item, exact));
    return "\\{" + join(items, ", ") + "\\}";
  }
  if (value.kind == Value::Kind::character) {
    const char byte = value.bytes.value().front();
    return fmt::format("({}|{}){}", byte & 0xff, static_cast<int>(static_cast<signed char>(byte)), char_suffix);
  }
  if (value.kind == Value::Kind::string) {
    const std::string &bytes = value.bytes.value();
    exact = exact && std::ranges::all_of(bytes, [](char c) { return c >= ' ' && c <= '~'; });
    std::string quoted = c_quote(bytes);
    quoted.pop_back();
    return R"((0x[0-9a-f]+ (<[^>]*> )?)?)" + literal_pattern(quoted) + R"((\\000)*")";
  }
  if (const std::optional<Number> number = parse_number(value.text)) return number_pattern(value.text, *number, exact);
  // An enumerator, or the function that a pointer points to.
  return fmt::format(R"((([[:alnum:]_]+::)*{0}|{1}|[^{{]*0x[0-9a-f]+ <([[:alnum:]_]+::)*{0}(\([^>]*\))?>))",
                     literal_pattern(value.text), literal_pattern(value.text.substr(value.text.rfind(':') + 1)));
}

bool names_members(const Value &value) {
  return std::ranges::any_of(value.items, [](const Value &item) { return !item.name.empty() || names_members(item); });
}

void add_patterns(const Value &value, const std::string &path, std::vector<ValuePattern> &patterns) {
  if (!names_members(value)) {
    ValuePattern whole{path};
    whole.pattern = whole_pattern(value, whole.exact);
    patterns.push_back(whole);
    return;
  }
  for (size_t i = 0; i < value.items.size(); ++i) {
    const Value &item = value.items[i];
    const std::string step = item.name.empty() ? fmt::format("[{}]", i) : "." + item.name;
    add_patterns(item, item.name.starts_with('<') ? path : path + step, patterns);
  }
}

}  // namespace

std::vector<ValuePattern> value_patterns(const std::string &expected) {
  std::vector<ValuePattern> patterns;
  add_patterns(parse_value(expected).value(), "", patterns);
  return patterns;
}

std::string literal_pattern(std::string_view text) {
  std::string pattern;
  for (const char c : text) {
    if (contains(R"(\.[]{}()*+?^$|)", {&c, 1})) pattern += '\\';
    pattern += c;
  }
  return pattern;
}

}  // namespace warpcheck
