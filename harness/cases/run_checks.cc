#include "cases/run_checks.h"

#include <fmt/format.h>

#include "cases/expression.h"
#include "cases/read_checks.h"
#include "values/number.h"
#include "values/value.h"

namespace warpcheck {
namespace {

constexpr int step_limit = 1000;

Strings reads_and(const Strings &more) {
  Strings names = read_elements();
  names.insert(names.end(), more.begin(), more.end());
  return names;
}

// What the attributes at, on, needs-gpu, block, thread and hit say.
Check read_context(CheckList &list, const XmlElement &element) {
  Check context;
  context.place.side = element.keyword("on", {"device", "host"}) == 0 ? Side::device : Side::host;
  if (element.given("at")) context.place.label = list.label(element, element.required("at"));
  context.place = read_focus(element, context.place);
  context.needs_gpu = element.yes("needs-gpu", true);
  if (!context.needs_gpu && context.place.side == Side::device) element.fail("needs-gpu=\"no\" needs on=\"host\"");
  return context;
}

void add_move(CheckList &list, const XmlElement &element, const Check &context) {
  Check check = context;
  Strings attributes = {"to"};
  for (const CheckKind kind : {CheckKind::next, CheckKind::step, CheckKind::finish, CheckKind::watch}) {
    if (element.name() == name_of(kind)) check.kind = kind;
  }
  if (check.kind == CheckKind::finish) attributes.emplace_back("returns");
  if (check.kind == CheckKind::watch) attributes.emplace_back("of");
  element.allow(attributes, read_elements());
  if (check.kind == CheckKind::watch) {
    if (check.place.side != Side::host) element.fail("<watch> needs a stop on the host: the device has no watchpoints");
    check.expression = read_expression(element, "of");
  }
  check.labels = list.labels(element, "to");
  check.expected = element.text("to");
  list.steps_taken += element.name().front();
  list.add(element, check);
  if (element.given("returns")) {
    check.kind = CheckKind::returns;
    check.needs = Promise::values;
    check.expected = read_expected_value(element, "returns");
    list.add(element, check);
  }
  for (const XmlElement &read : element.children()) add_read(list, read, context);
}

void add_steps(CheckList &list, const XmlElement &element, Check context) {
  element.allow({"order", "never"}, {"next", "step", "finish", "watch"});
  if (element.children().empty()) element.fail("<steps> needs a <next>, <step>, <finish> or <watch>");
  context.trial = list.new_trial(Trial::stops);
  context.loose = element.keyword("order", {"exact", "loose"}) == 1;
  for (const XmlElement &move : element.children()) {
    if (++context.move > step_limit) move.fail(fmt::format("<steps> passes the limit of {} commands", step_limit));
    add_move(list, move, context);
  }
  if (element.given("never")) {
    context.kind = CheckKind::never;
    context.labels = list.labels(element, "never");
    context.expected = "never " + element.text("never");
    list.add(element, context);
  }
  list.steps_taken.clear();
}

void add_set(CheckList &list, const XmlElement &element, Check check) {
  element.allow({"of", "to", "output"});
  check.kind = CheckKind::set;
  check.needs = Promise::values;
  check.trial = list.new_trial(Trial::stops);
  check.expression = read_expression(element, "of");
  check.assigned = read_expected_value(element, "to");
  if (!parse_number(check.assigned) && parse_value_unexpanded(check.assigned)->kind != Value::Kind::character) {
    element.fail("'to' is a number, a char or a bool");
  }
  read_expression(element, "to");
  check.expected = element.required("output");
  list.add(element, check, compact_expression(check.expression));
}

}  // namespace

void add_stop(CheckList &list, const XmlElement &element) {
  element.allow({"at", "on", "block", "thread", "hit", "needs-gpu", "optimised"}, reads_and({"set", "steps"}));
  element.required("at");
  Check context = read_context(list, element);
  if (element.yes("optimised", false)) context.needs = Promise::lines;
  if (element.children().empty()) element.fail("<stop> holds no check");
  bool stepped = false;
  for (const XmlElement &child : element.children()) {
    if (stepped) child.fail("<steps> goes last in a <stop>; to read after a step, put the check inside that step");
    stepped = child.name() == "steps";
    if (stepped) {
      add_steps(list, child, context);
    } else if (child.name() == "set") {
      add_set(list, child, context);
    } else {
      add_read(list, child, context);
    }
  }
}

void add_breakpoint(CheckList &list, const XmlElement &element) {
  element.allow({"at", "function", "launch", "if", "hits", "refused", "on", "needs-gpu", "block", "thread", "look-at"});
  if (std::ranges::count_if(Strings{"at", "function", "launch"}, [&](auto &key) { return element.given(key); }) != 1) {
    element.fail("<breakpoint> needs one of 'at', 'function' and 'launch'");
  }
  Check check = read_context(list, element);
  check.kind = CheckKind::breakpoint;
  check.trial = list.new_trial(Trial::breakpoint);
  BreakpointSpec &spec = check.breakpoint;
  Strings detail;
  if (!element.given("at")) {
    const bool launch = element.given("launch");
    spec.by = launch ? BreakpointSpec::By::launch : BreakpointSpec::By::function;
    spec.function = element.required(launch ? "launch" : "function");
    if (const auto cause = why_not_a_function(spec.function))
      element.fail(fmt::format("'{}' is not a function's name: {}", spec.function, *cause));
    if (launch && (element.given("if") || check.place.side == Side::host))
      element.fail("'launch' takes no 'if' or 'on'");
    if (launch) check.needs = Promise::lines;
    detail.push_back((launch ? "launch " : "function ") + spec.function);
  }
  if (element.given("if")) {
    spec.condition = read_expression(element, "if");
    detail.push_back("if " + compact_expression(spec.condition));
  }
  spec.names_focus = element.given("block") || element.given("thread");
  spec.refused = element.yes("refused", false);
  if (spec.refused && (spec.condition.empty() || !element.given("at") || element.given("hits"))) {
    element.fail("refused=\"yes\" goes with 'at' and 'if', and without 'hits'");
  }
  if (element.given("look-at")) {
    if (spec.refused || check.place.side == Side::host) element.fail("'look-at' goes with 'hits', on the device");
    spec.look_at = read_dim3(element, "look-at", {});
    detail.push_back("look-at " + dim3_text(*spec.look_at));
  }
  check.expected = spec.refused ? "refused" : element.required("hits");
  element.number("hits", 0, 1, 1000);
  list.add(element, check, join(detail, ":"));
}

void add_fault(CheckList &list, const XmlElement &element) {
  element.allow({"is", "at", "block", "thread", "from"}, read_elements());
  Check context = read_context(list, element);
  context.trial = list.new_trial(element.keyword("from", {"live", "core"}) == 0 ? Trial::fault : Trial::core);
  context.needs = Promise::lines;
  const auto add = [&](CheckKind kind, std::string expected) {
    Check check = context;
    check.kind = kind;
    check.expected = std::move(expected);
    list.add(element, std::move(check));
  };
  element.keyword("is", {"illegal-address", "misaligned-address", "invalid-address-space", "illegal-instruction",
                         "stack-overflow", "assert", "trap"});
  add(CheckKind::fault_kind, element.required("is"));
  if (element.given("at")) add(CheckKind::fault_line, context.place.label);
  // Optimised code may take a whole warp to an instruction that is for one thread. A failed assert is always a call.
  if (lower(element.text("is")) != "assert") context.needs = Promise::values;
  add(CheckKind::fault_thread, focus_text(context.place.focus));
  context.needs = Promise::values;
  for (const XmlElement &read : element.children()) add_read(list, read, context);
}

void add_output(CheckList &list, const XmlElement &element) {
  element.allow({"is", "needs-gpu"});
  const Check check{.kind = CheckKind::output,
                    .expected = element.required("is"),
                    .needs = Promise::nothing,
                    .needs_gpu = element.yes("needs-gpu", true)};
  list.add(element, check, check.expected);
}

void add_builds(CheckList &list, const XmlElement &element) {
  element.allow({"is", "message"});
  Check check{
      .kind = CheckKind::builds, .trial = list.new_trial(Trial::build), .needs = Promise::nothing, .needs_gpu = false};
  check.must_fail = !element.yes("is", true);
  if (!check.must_fail && element.given("message")) element.fail("'message' goes with is=\"no\"");
  check.expected = check.must_fail ? element.required("message") : "yes";
  list.add(element, check);
}

}  // namespace warpcheck
