#include "cases/flag_set.h"

#include "base/error.h"
#include "cases/build_spec.h"

namespace warpcheck {
namespace {

FlagSet read_flag_set(const XmlElement &element) {
  element.allow({"name", "about", "flags", "code", "device", "host", "control", "default"});
  const auto promise = [&](std::string_view side) {
    return static_cast<Promise>(element.keyword(side, {"nothing", "lines", "values"}));
  };
  element.required("device");
  element.required("flags");
  FlagSet set{.name = lower(element.required("name")),
              .about = element.text("about"),
              .flags = read_arguments(element, "flags"),
              .code = element.given("code") ? read_arguments(element, "code") : Strings{"-arch=sm_{cc}"},
              .device = promise("device"),
              .host = element.given("host") ? promise("host") : Promise::values,
              .control = element.yes("control", false),
              .is_default = element.yes("default", false)};
  if (!std::ranges::all_of(set.name, [](char c) { return is_name_char(c) || c == '-' || c == '+'; })) {
    element.fail("'name' is made of letters, digits, _, - and +");
  }
  if (set.name == "all" || set.name == "dump") element.fail(fmt::format("the name '{}' is reserved", set.name));
  if (set.control && set.device != Promise::nothing) element.fail("a control promises nothing on the device");
  return set;
}

}  // namespace

Strings read_flag_set_names(const XmlElement &element, const char *attribute) {
  Strings names = element.given(attribute) ? element.names(attribute) : Strings();
  for (std::string &name : names) name = lower(name);
  return names;
}

std::vector<FlagSet> read_flag_sets(const std::vector<fs::path> &files) {
  std::vector<FlagSet> sets;
  std::map<std::string, std::string> places;
  for (const fs::path &file : files) {
    const XmlFile xml(file, "flag-sets");
    xml.root().allow({}, {"flag-set"});
    for (const XmlElement &element : xml.root().children()) {
      FlagSet set = read_flag_set(element);
      const auto [first, added] = places.emplace(set.name, fmt::format("{}:{}", display_path(file), element.line()));
      if (!added) element.fail(fmt::format("'{}' is defined already, at {}", set.name, first->second));
      sets.push_back(std::move(set));
    }
  }
  return sets;
}

std::vector<FlagSet> select_flag_sets(const std::vector<FlagSet> &known, const Strings &names) {
  const Strings wanted = words(replace_all(lower(join(names, " ")), ",", " "));
  Strings known_names;
  std::vector<FlagSet> selected;
  for (const FlagSet &set : known) {
    known_names.push_back(set.name);
    if (wanted.empty() ? set.is_default : has(wanted, set.name) || has(wanted, "all")) selected.push_back(set);
  }
  for (const std::string &name : wanted) {
    if (name != "all" && !has(known_names, name)) {
      fail("no flag set is called '{}' (there are {}){}", name, join(known_names, ", "), suggestion(name, known_names));
    }
  }
  if (selected.empty()) fail("no flag set is a default; name one with --flags");
  return selected;
}

}  // namespace warpcheck
