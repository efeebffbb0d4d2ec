#include "cases/case_file.h"

#include "base/error.h"
#include "base/hash.h"
#include "base/version.h"
#include "cases/build_spec.h"
#include "cases/expression.h"
#include "cases/flag_set.h"
#include "cases/project_file.h"
#include "cases/run_checks.h"

namespace warpcheck {
namespace {

Needs read_needs(const XmlElement &element) {
  element.allow({"gpu", "toolkit", "flags"});
  Needs needs{.toolkit = element.text("toolkit"),
              .flag_sets = element.text("flags").empty() ? Strings() : read_flag_set_names(element)};
  if (element.given("gpu")) {
    needs.capability = parse_capability(element.text("gpu")).value_or(0);
    if (needs.capability == 0) element.fail("'gpu' is an architecture such as sm_90");
  }
  if (element.given("toolkit") && parse_version(needs.toolkit).empty())
    element.fail("'toolkit' is a version such as 12.4");
  return needs;
}

void read_settings(const XmlElement &root, Case &subject) {
  std::set<std::string> seen;
  for (const XmlElement &element : root.children()) {
    const std::string name = element.name();
    if ((name == "needs" || name == "build" || name == "script") && !seen.insert(name).second) {
      element.fail(fmt::format("a case has one <{}> at most", name));
    }
    if (name == "origin") subject.origins.push_back(element.content());
    if (name == "needs") subject.needs = read_needs(element);
    if (name == "build") subject.build = read_build_spec(element, subject.source);
    if (name == "script") {
      element.allow({"file"});
      subject.script = read_file_name(element, subject.folder());
    }
    if (name == "env") {
      element.allow({"name", "is"});
      if (!is_identifier(element.required("name"))) element.fail("'name' is made of letters, digits and underscores");
      if (!subject.environment.emplace(element.text("name"), element.text("is")).second)
        element.fail(fmt::format("{} is set twice", element.text("name")));
    }
  }
}

// Steps disturb no read at their own stop. So where the plain run stops nowhere else, it can take them too.
void fold_steps_into_plain_run(Case &subject) {
  const auto move = std::ranges::find_if(subject.checks, [](const Check &check) { return is_move(check.kind); });
  if (move == subject.checks.end()) return;
  const size_t trial = move->trial;
  const auto elsewhere = [&](const Check &check) {
    return check.trial == 0 && is_read(check.kind) && check.place != move->place;
  };
  if (std::ranges::any_of(subject.checks, elsewhere)) return;
  for (Check &check : subject.checks) {
    if (check.trial == trial) check.trial = 0;
  }
}

void add_debug_info_checks(CheckList &list, const XmlElement &root, Case &subject) {
  if (subject.build.device_code == BuildSpec::DeviceCode::runtime) return;
  const size_t trial = list.new_trial(Trial::debug_info);
  for (const Check &check : std::vector(subject.checks)) {
    if (check.place.side != Side::device || check.place.label.empty()) continue;
    Check derived{.kind = CheckKind::code, .expected = "has code", .trial = trial, .needs_gpu = false};
    derived.place = {.label = check.place.label, .side = Side::device};
    list.add(root, derived);
    const bool plain = is_identifier(check.expression) && !is_built_in(check.expression);
    if (!is_read(check.kind) || !plain || check.frame > 0 || check.move > 0) continue;
    derived.kind = check.kind == CheckKind::type ? CheckKind::described_type : CheckKind::described;
    derived.expected = check.kind == CheckKind::type ? check.expected : "described";
    derived.expression = check.expression;
    list.add(root, derived, check.expression);
  }
}

}  // namespace

Case read_case(const CaseFiles &files) {
  Case subject{.name = files.name, .source = files.source, .xml = files.xml, .trials = {Trial::stops}};
  if (!is_file(files.xml))
    fail("{} has no XML: {} does not exist", display_path(files.source), display_path(files.xml));
  const XmlFile xml(files.xml, "case");
  const XmlElement root = xml.root();
  root.allow({"title"},
             {"origin", "needs", "build", "env", "script", "stop", "breakpoint", "fault", "output", "builds"});
  subject.title = root.text("title");
  read_settings(root, subject);
  const Project project = project_of(files);
  add_project(subject, project);

  std::vector<fs::path> compiled = {subject.source};
  for (const FurtherSource &further : subject.build.sources) compiled.push_back(further.file);
  const Sources sources = read_sources(compiled, project.includes);
  subject.files = sources.files;
  subject.facts = sources.facts;
  subject.fingerprint = hash_parts({sources.fingerprint, hash_file(subject.xml), hash_file(subject.script)});

  CheckList list(subject, sources);
  for (const XmlElement &element : root.children()) {
    if (element.name() == "stop") add_stop(list, element);
    if (element.name() == "breakpoint") add_breakpoint(list, element);
    if (element.name() == "fault") add_fault(list, element);
    if (element.name() == "output") add_output(list, element);
    if (element.name() == "builds") add_builds(list, element);
  }
  if (subject.checks.empty()) root.fail("the case has no check");
  fold_steps_into_plain_run(subject);
  add_debug_info_checks(list, root, subject);
  return subject;
}

void validate_flag_set_names(const Case &subject, const Strings &known) {
  const std::set names(known.begin(), known.end());
  for (const std::string &name : subject.needs.flag_sets) {
    if (names.contains(name)) continue;
    const XmlFile xml(subject.xml, "case");
    const std::vector<XmlElement> elements = xml.root().children();
    const auto needs = std::ranges::find(elements, "needs", &XmlElement::name);
    (needs == elements.end() ? xml.root() : *needs)
        .fail(fmt::format("there is no flag set '{}'{}", name, suggestion(name, known)));
  }
}

}  // namespace warpcheck
