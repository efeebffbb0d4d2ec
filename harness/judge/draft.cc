#include "judge/draft.h"

#include <fmt/format.h>

#include <pugixml.hpp>
#include <sstream>

#include "base/version.h"

namespace warpcheck {
namespace {

// The fault holds for no versions but those that were seen to have it.
pugi::xml_node add_drafted_case(pugi::xml_node root, const Result &first, const ToolchainIdentity &toolchain) {
  pugi::xml_node fault = root.append_child("fault");
  fault.append_attribute("id") = fmt::format("{}-{}", replace_all(first.case_name, "/", "-"), toolchain.name).c_str();
  const std::string symptom = printable(join(words(first.message), " "), 200);
  fault.append_attribute("reason") = symptom.empty() ? name_of(first.last.outcome).data() : symptom.c_str();
  for (const auto &[name, tool] :
       {std::pair{"compiler", &toolchain.nvcc}, std::pair{"debugger", &toolchain.cuda_gdb}}) {
    if (!parse_version(tool->version).empty()) fault.append_attribute(name) = tool->version.c_str();
  }
  pugi::xml_node in_case = fault.append_child("case");
  in_case.append_attribute("name") = first.case_name.c_str();
  return in_case;
}

using FlagsByFailure = std::map<std::pair<std::string, Outcome>, Strings>;

void add_drafted_checks(pugi::xml_node in_case, const FlagsByFailure &failures) {
  for (const auto &[failure, flags] : failures) {
    pugi::xml_node check = in_case.append_child("check");
    check.append_attribute("id") = failure.first.c_str();
    check.append_attribute("outcome") = name_of(failure.second).data();
    check.append_attribute("flags") = join(flags, " ").c_str();
  }
}

}  // namespace

FaultDraft draft_known_faults(const Results &results) {
  FaultDraft draft;
  pugi::xml_document document;
  document.append_child(pugi::node_comment).set_value(" A draft: give each fault its cause and its ticket. ");
  const pugi::xml_node root = document.append_child("known-faults");
  for (const ToolchainIdentity &toolchain : results.toolchains) {
    std::map<std::string, std::pair<const Result *, FlagsByFailure>> cases;
    for (const Result &result : results.results) {
      if (result.toolchain != toolchain.name) continue;
      if (result.status == Status::flaky) ++draft.flaky;
      if (result.status != Status::fixed && !(result.status == Status::unexpected && result.failed())) continue;
      if (!result.last.alone) {
        ++draft.not_alone;
      } else if (result.status == Status::fixed) {
        draft.ended.insert(result.fault);
      } else {
        ++draft.checks;
        FlagsByFailure &failures = cases.try_emplace(result.case_name, &result, FlagsByFailure()).first->second.second;
        failures[{result.check, result.last.outcome}].push_back(result.flags);
      }
    }
    for (const auto &[name, found] : cases)
      add_drafted_checks(add_drafted_case(root, *found.first, toolchain), found.second);
    draft.faults += cases.size();
  }
  std::ostringstream text;
  document.save(text, "  ", pugi::format_indent | pugi::format_no_declaration);
  draft.xml = text.str();
  return draft;
}

}  // namespace warpcheck
