#include "cases/known_fault.h"

#include "base/error.h"
#include "cases/xml.h"

namespace warpcheck {
namespace {

// A <check> says these in place of its <case>, and a <case> in place of its <fault>.
Strings scope_and(Strings more) {
  more.insert(more.end(), {"outcome", "compiler", "debugger", "driver", "flags", "except", "intermittent"});
  return more;
}

KnownFault read_scope(const XmlElement &element, KnownFault fault) {
  for (const auto &[attribute, versions] :
       {std::pair{"compiler", &fault.compiler}, std::pair{"debugger", &fault.debugger},
        std::pair{"driver", &fault.driver}}) {
    if (!element.given(attribute)) continue;
    const std::optional<VersionSet> parsed = VersionSet::parse(element.text(attribute));
    if (!parsed)
      element.fail(fmt::format("'{}' lists versions and ranges, such as \"12.4, 12.9..13.0, 13.2..\"", attribute));
    *versions = *parsed;
  }
  fault.intermittent = element.yes("intermittent", fault.intermittent);
  if (element.given("flags")) fault.flag_sets = read_flag_set_names(element);
  if (element.given("except")) fault.excepted_flag_sets = read_flag_set_names(element, "except");
  if (element.given("outcome")) fault.outcome = read_failing_outcome(element);
  return fault;
}

void read_fault(const XmlElement &element, const fs::path &file, std::vector<KnownFault> &faults) {
  element.allow(scope_and({"id", "reason", "ticket"}), {"case"});
  const KnownFault fault = read_scope(element, {.id = element.required("id"),
                                                .reason = element.required("reason"),
                                                .ticket = element.text("ticket"),
                                                .outcome = Outcome::pass});
  if (element.children().empty()) element.fail("<fault> needs a <case>");
  for (const XmlElement &in_case : element.children()) {
    in_case.allow(scope_and({"name"}), {"check"});
    if (in_case.children().empty()) in_case.fail("<case> needs a <check>");
    KnownFault of_case = read_scope(in_case, fault);
    of_case.case_name = in_case.required("name");
    for (const XmlElement &check : in_case.children()) {
      check.allow(scope_and({"id"}));
      KnownFault &entry = faults.emplace_back(read_scope(check, of_case));
      entry.check = check.required("id");
      entry.written_at = {file, check.line()};
      if (entry.outcome == Outcome::pass) check.fail("the <check>, its <case> or its <fault> needs 'outcome'");
    }
  }
}

}  // namespace

Outcome read_failing_outcome(const XmlElement &element) {
  const Strings failures(outcome_names.begin() + 1, outcome_names.end() - 1);
  return static_cast<Outcome>(element.keyword("outcome", failures) + 1);
}

std::vector<KnownFault> read_known_faults(const std::vector<fs::path> &files) {
  std::vector<KnownFault> faults;
  for (const fs::path &file : files) {
    const XmlFile xml(file, "known-faults");
    xml.root().allow({}, {"fault"});
    for (const XmlElement &element : xml.root().children()) read_fault(element, file, faults);
  }
  return faults;
}

void validate_known_faults(const std::vector<KnownFault> &faults, const std::vector<Case> &cases,
                           const Strings &corpus_names, const std::vector<FlagSet> &flag_sets) {
  using Names = std::set<std::string>;
  const Names case_names(corpus_names.begin(), corpus_names.end());
  Names flag_names = {"dump"};
  for (const FlagSet &set : flag_sets) flag_names.insert(set.name);
  std::map<std::string, Names> checks;
  for (const Case &subject : cases) {
    for (const Check &check : subject.checks) checks[subject.name].insert(check.id);
  }
  for (const KnownFault &fault : faults) {
    const auto require = [&](std::string_view what, const std::string &name, const Names &known) {
      if (known.contains(name)) return;
      fail("{}:{}: {} '{}'{}", display_path(fault.written_at.file), fault.written_at.line, what, name,
           suggestion(name, {known.begin(), known.end()}));
    };
    for (const std::string &name : fault.flag_sets) require("there is no flag set", name, flag_names);
    for (const std::string &name : fault.excepted_flag_sets) require("there is no flag set", name, flag_names);
    if (const auto found = checks.find(fault.case_name); found != checks.end()) {
      require(fault.case_name + " has no check", fault.check, found->second);
    } else if (contains(fault.case_name, "/") && !corpus_names.empty()) {
      require("there is no case", fault.case_name, case_names);
    }
  }
}

}  // namespace warpcheck
