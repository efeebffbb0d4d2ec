#include "cases/read_checks.h"

#include <fmt/format.h>

#include <cmath>

#include "cases/expression.h"

namespace warpcheck {
namespace {

void add_value(CheckList &list, const XmlElement &element, Check check) {
  Strings attributes = {"of", "is", "within", "frame"};
  if (check.kind == CheckKind::pointee) attributes.insert(attributes.end(), {"count", "memory"});
  element.allow(attributes, {"on"});
  check.expression = read_expression(element, "of");
  check.count = element.number("count", 0, 1, 1'000'000);
  check.device_memory = element.keyword("memory", {"host", "device"}) == 1;
  if (check.device_memory && !check.needs_gpu) element.fail("device memory cannot be read under needs-gpu=\"no\"");
  if (element.given("within")) {
    check.within = to_number<double>(element.text("within"));
    if (!check.within || !std::isfinite(*check.within) || *check.within < 0) {
      element.fail("'within' is a number, zero or more");
    }
  }
  const std::string detail =
      fmt::format("{}{}{}", compact_expression(check.expression),
                  check.count > 0 ? fmt::format("@{}", check.count) : "", check.device_memory ? ":device" : "");
  if (element.given("is") || element.children().empty()) {
    Check own = check;
    own.expected = read_expected_value(element, "is");
    list.add(element, std::move(own), detail);
  }
  for (const XmlElement &on : element.children()) {
    on.allow({"block", "thread", "hit", "is"});
    if (check.move > 0 || check.trial != 0)
      on.fail("<on> cannot follow a step or a fault, which leave one thread in focus");
    Check other = check;
    other.place = read_focus(on, check.place);
    other.expected = read_expected_value(on, "is");
    list.add(on, std::move(other), detail);
  }
}

void add_text(CheckList &list, const XmlElement &element, Check check) {
  element.allow({"of", "is", "frame"});
  check.expression = read_expression(element, "of");
  check.expected = element.required("is");
  if (check.kind == CheckKind::type && check.expected.find_first_of(";\n") != std::string::npos)
    element.fail("a type holds no ; or line break");
  list.add(element, check, compact_expression(check.expression));
}

void add_names(CheckList &list, const XmlElement &element, Check check) {
  element.allow({"is", "frame"});
  check.expected = element.given("is") ? element.text("is") : element.required("is");
  list.add(element, check);
}

void add_backtrace(CheckList &list, const XmlElement &element, Check check) {
  element.allow({}, {"frame"});
  Strings spelled;
  for (const XmlElement &frame : element.children()) {
    frame.allow({"function", "at"});
    const std::string label = frame.given("at") ? list.label(frame, frame.required("at")) : "";
    check.frames.push_back({frame.required("function"), label});
    spelled.push_back(frame.required("function") + (label.empty() ? "" : " at @" + label));
  }
  if (check.frames.empty()) element.fail("<backtrace> needs a <frame>");
  check.expected = join(spelled, " < ");
  list.add(element, check);
}

void add_launch_fact(CheckList &list, const XmlElement &element, Check check) {
  if (check.place.side != Side::device) element.fail(fmt::format("<{}> needs a stop on the device", element.name()));
  if (check.kind == CheckKind::kernel) {
    element.allow({"name", "grid", "block"});
    element.required("grid");
    element.required("block");
    check.expected =
        launch_text(element.required("name"), read_dim3(element, "grid", {}, 1), read_dim3(element, "block", {}, 1));
  } else if (check.kind == CheckKind::threads) {
    element.allow({"count"});
    check.expected = element.required("count");
    element.number("count", 0, 1, std::numeric_limits<int>::max());
  } else {
    element.allow({"active"});
    check.expected = element.required("active");
    if (!parse_lanes(check.expected)) element.fail("'active' lists lanes from 0 to 31, such as 0-7,16");
  }
  list.add(element, check);
}

}  // namespace

const Strings &read_elements() {
  static const Strings names = [] {
    Strings all;
    for (int kind = 0; is_read(static_cast<CheckKind>(kind)); ++kind)
      all.emplace_back(name_of(static_cast<CheckKind>(kind)));
    return all;
  }();
  return names;
}

void add_read(CheckList &list, const XmlElement &element, const Check &context) {
  Check check = context;
  check.kind = static_cast<CheckKind>(std::ranges::find(read_elements(), element.name()) - read_elements().begin());
  check.frame = element.number("frame", 0, 0, 1000);
  if (check.kind < CheckKind::backtrace) check.needs = Promise::values;
  switch (check.kind) {
    case CheckKind::value:
    case CheckKind::pointee: return add_value(list, element, check);
    case CheckKind::type:
    case CheckKind::printed: return add_text(list, element, check);
    case CheckKind::locals:
    case CheckKind::arguments: return add_names(list, element, check);
    case CheckKind::backtrace: return add_backtrace(list, element, check);
    default: return add_launch_fact(list, element, check);
  }
}

std::optional<std::uint32_t> parse_lanes(std::string_view text) {
  std::uint32_t lanes = 0;
  for (const std::string &range : split(text, ',')) {
    const Strings ends = split(range, '-');
    const auto first = to_number<unsigned>(ends.front());
    const auto last = to_number<unsigned>(ends.back());
    if (ends.size() > 2 || !first || !last || *first > *last || *last > 31) return std::nullopt;
    for (unsigned lane = *first; lane <= *last; ++lane) lanes |= 1U << lane;
  }
  return lanes;
}

std::string lanes_text(std::uint32_t lanes) {
  Strings ranges;
  while (lanes != 0) {
    const int first = std::countr_zero(lanes);
    const int last = first + std::countr_one(lanes >> first) - 1;
    ranges.push_back(first == last ? std::to_string(first) : fmt::format("{}-{}", first, last));
    lanes = last == 31 ? 0 : lanes >> (last + 1) << (last + 1);
  }
  return ranges.empty() ? "none" : join(ranges, ",");
}

std::string launch_text(std::string_view kernel, const Dim3 &grid, const Dim3 &block) {
  return fmt::format("{}<<<({}),({})>>>", kernel, dim3_text(grid, 1), dim3_text(block, 1));
}

}  // namespace warpcheck
