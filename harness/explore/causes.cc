#include "explore/causes.h"

#include <fmt/format.h>

#include <sstream>

#include "cases/xml.h"

namespace warpcheck::explore {
namespace {

Traits read_traits(const XmlElement &element) {
  Traits traits;
  for (const std::string &trait : words(lower(element.text("traits")))) {
    if (!has(trait_names(), trait) && !trait.starts_with("flags-"))
      element.fail(fmt::format("there is no trait '{}'{}", trait, suggestion(trait, trait_names())));
    traits.insert(trait);
  }
  return traits;
}

Cause read_cause(const XmlElement &element) {
  element.allow({"fault", "name", "of", "outcome", "traits", "shows"});
  if (element.given("fault") == element.given("name")) element.fail("<cause> needs either 'fault' or 'name'");
  element.required("of");
  element.required("outcome");

  return {element.required(element.given("fault") ? "fault" : "name"),
          {static_cast<Subject>(element.keyword("of", {subject_names.begin(), subject_names.end()})),
           read_failing_outcome(element), read_traits(element)},
          element.text("shows")};
}

}  // namespace

const Cause *cause_of(const Alarm &alarm, const std::vector<Cause> &causes) {
  // The name of a variable that is not described leads to any that it should hide.
  const bool hides = alarm.symptom.traits.contains("hiding");
  const Symptom undescribed{Subject::value, Outcome::missing, alarm.probe.traits};
  const auto found = std::ranges::find_if(causes, [&](const Cause &cause) {
    return (cause.symptom.covers(alarm.symptom) || (hides && cause.symptom.covers(undescribed))) &&
           contains(alarm.result.last.observed, cause.shows);
  });
  return found == causes.end() ? nullptr : &*found;
}

std::vector<Cause> read_causes(const std::vector<fs::path> &files, const std::vector<KnownFault> &faults,
                               const ToolchainIdentity &toolchain, const MachineIdentity &machine) {
  Strings ids;
  Strings in_force;
  for (const KnownFault &fault : faults) {
    ids.push_back(fault.id);
    if (fault.holds(toolchain.nvcc.version, toolchain.cuda_gdb.version, machine.driver)) in_force.push_back(fault.id);
  }
  std::vector<Cause> causes;
  for (const fs::path &file : files) {
    const XmlFile xml(file, "causes");
    xml.root().allow({}, {"cause"});
    for (const XmlElement &element : xml.root().children()) {
      Cause cause = read_cause(element);
      if (element.given("fault") && !has(ids, cause.name))
        element.fail(fmt::format("there is no known fault '{}'{}", cause.name, suggestion(cause.name, ids)));
      if (element.given("name") || has(in_force, cause.name)) causes.push_back(std::move(cause));
    }
  }
  return causes;
}

std::string causes_xml(const std::vector<Cause> &causes) {
  pugi::xml_document document;
  pugi::xml_node root = document.append_child("causes");
  for (const Cause &cause : causes) {
    pugi::xml_node node = root.append_child("cause");
    node.append_attribute("name") = cause.name.c_str();
    node.append_attribute("of") = subject_names.at(static_cast<size_t>(cause.symptom.subject)).data();
    node.append_attribute("outcome") = name_of(cause.symptom.outcome).data();
    node.append_attribute("traits") = cause.symptom.traits_text().c_str();
  }
  std::ostringstream xml;
  root.print(xml, "  ");
  return xml.str();
}

}  // namespace warpcheck::explore
