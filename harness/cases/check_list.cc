#include "cases/check_list.h"

#include <fmt/format.h>

#include "cases/expression.h"
#include "values/number.h"
#include "values/value.h"

namespace warpcheck {
namespace {

constexpr size_t label_size_limit = 200;
constexpr size_t check_limit = 100'000;

// These reach commands and generated code, as in `print sample.NAME`.
bool is_member_name(std::string_view name) {
  if (name.starts_with('<')) return !why_not_a_function(name.substr(1));
  return std::ranges::all_of(name, [](char c) { return is_name_char(c) || c == '.' || c == ':'; });
}

std::optional<std::string> why_not_a_scalar(const std::string &text) {
  if (parse_number(text)) return std::nullopt;
  if (auto cause = why_typographic(text)) return cause;
  // Flags are written (Read | Write).
  const bool is_name =
      text.starts_with('(') ? text.find_first_of(";{}\"\n") == std::string::npos : !why_not_a_function(text);
  if (is_name) return std::nullopt;
  return fmt::format("{} is neither a number of up to 128 bits nor a name", text);
}

std::optional<std::string> why_not_expectable(const Value &value) {
  if (value.kind == Value::Kind::absent || value.kind == Value::Kind::error) return "a debugger's excuse is no value";
  if (value.kind == Value::Kind::scalar && (value.bytes || !value.symbol.empty())) {
    return "give the string or the function alone, without an address";
  }
  if (value.kind == Value::Kind::scalar) return why_not_a_scalar(value.text);
  if (value.kind != Value::Kind::list) return std::nullopt;
  if (value.items.empty()) return "empty braces check nothing";
  for (const Value &item : value.items) {
    if (item.name.empty() != value.items.front().name.empty()) return "name every member in braces, or none";
    if (!is_member_name(item.name)) return fmt::format("{} is not the name of a member", item.name);
    if (auto cause = why_not_expectable(item)) return cause;
  }
  return std::nullopt;
}

}  // namespace

void CheckList::add(const XmlElement &element, Check check, std::string_view detail) {
  const Place &place = check.place;
  const Trial trial = case_.trials.at(check.trial);
  Strings parts = {std::string(name_of(check.kind))};
  if (trial == Trial::fault || trial == Trial::core) {
    parts.emplace_back(trial == Trial::core ? "(core)" : "(fault)");
  } else {
    if (!place.label.empty()) parts.push_back(place.label);
    if (place.side == Side::host) parts.emplace_back("host");
    if (place.side == Side::device && trial == Trial::stops) {
      parts.push_back(fmt::format("b{}:t{}", dim3_text(place.focus.block), dim3_text(place.focus.thread)));
    }
  }
  if (place.hit > 1) parts.push_back(fmt::format("hit{}", place.hit));
  if (!steps_taken.empty()) parts.push_back(steps_taken);
  if (check.frame > 0) parts.push_back(fmt::format("frame{}", check.frame));
  if (!detail.empty()) parts.emplace_back(detail);
  if (trial != Trial::debug_info && case_.checks.size() == check_limit)
    element.fail(fmt::format("the case passes the limit of {} checks", check_limit));
  check.id = join(parts, ":");
  check.xml_line = element.line();
  if (const auto [first, added] = id_lines_.emplace(check.id, check.xml_line); !added) {
    if (trial == Trial::debug_info) return;  // derived, so several checks may lead to one
    element.fail(fmt::format("the same check as on line {}: {}", first->second, check.id));
  }
  case_.checks.push_back(std::move(check));
}

size_t CheckList::new_trial(Trial trial) {
  case_.trials.push_back(trial);
  return case_.trials.size() - 1;
}

std::string CheckList::label(const XmlElement &element, const std::string &name) {
  std::string bare = name.starts_with('@') ? name.substr(1) : name;
  if (bare.size() > label_size_limit)
    element.fail(fmt::format("a label passes the limit of {} characters", label_size_limit));
  const auto [first, last] = sources_.labels.equal_range(bare);
  if (first == last) {
    Strings known;
    for (const auto &entry : sources_.labels) known.push_back(entry.first);
    element.fail(fmt::format("no line of code in {} ends in '// @{}'{}", display_path(case_.source), bare,
                             suggestion(bare, known)));
  }
  if (const auto second = std::next(first); second != last) {
    element.fail(fmt::format("the label '{}' is on both {}:{} and {}:{}", bare, display_path(first->second.file),
                             first->second.line, display_path(second->second.file), second->second.line));
  }
  case_.labels.insert(*first);
  return bare;
}

Strings CheckList::labels(const XmlElement &element, std::string_view attribute) {
  Strings names = element.names(attribute);
  for (std::string &name : names) name = label(element, name);
  return names;
}

std::string read_expression(const XmlElement &element, std::string_view attribute) {
  std::string text = element.required(attribute);
  if (const auto cause = why_not_read_only(text))
    element.fail(fmt::format("'{}' may only read, but {}", attribute, *cause));
  return text;
}

std::string read_expected_value(const XmlElement &element, std::string_view attribute) {
  std::string text = element.required(attribute);
  const std::optional<Value> value = parse_value_unexpanded(text);
  if (!value) {
    element.fail(fmt::format("'{}' is not a value, or passes the limit of {} levels or {} items: {}", attribute,
                             value_depth_limit, value_item_limit, printable(text, 200)));
  }
  if (const auto cause = why_not_expectable(*value)) element.fail(fmt::format("in '{}': {}", attribute, *cause));
  return text;
}

Dim3 read_dim3(const XmlElement &element, std::string_view attribute, const Dim3 &otherwise, std::uint32_t rest) {
  if (!element.given(attribute)) return otherwise;
  const std::optional<Dim3> dim = parse_dim3(element.text(attribute), rest);
  if (!dim) element.fail(fmt::format("'{}' is x, x,y or x,y,z, not '{}'", attribute, element.text(attribute)));
  return *dim;
}

Place read_focus(const XmlElement &element, Place place) {
  if (place.side == Side::host && (element.given("block") || element.given("thread"))) {
    element.fail("host code has no block or thread");
  }
  place.focus = {read_dim3(element, "block", place.focus.block), read_dim3(element, "thread", place.focus.thread)};
  if (std::ranges::max(place.focus.thread) >= 1024) element.fail("no block has a thread beyond 1023");
  place.hit = element.number("hit", place.hit, 1, 10000);
  return place;
}

}  // namespace warpcheck
