#include "cases/build_spec.h"

#include <fmt/format.h>

#include "cases/expression.h"

namespace warpcheck {
namespace {

std::string read_folder_name(const XmlElement &element, std::string_view attribute) {
  std::string name = element.required(attribute);
  if (name == "." || name == ".." || name.find_first_of("/:") != std::string::npos || printable(name) != name ||
      contains(name, "\n")) {
    element.fail(fmt::format("'{}' is the name of one folder, with no /, : or control character", attribute));
  }
  return name;
}

void read_surrounding(const XmlElement &element, Surroundings &around) {
  if (element.name() == "path") {
    element.allow({"entry", "repeat"});
    around.path_entries.emplace_back(read_folder_name(element, "entry"), element.number("repeat", 1, 1, 5000));
  } else if (element.name() == "tmpdir") {
    element.allow({"name", "writable"});
    around.tmpdir = read_folder_name(element, "name");
    around.tmpdir_writable = element.yes("writable", true);
  } else if (element.name() == "folder") {
    element.allow({"name"});
    around.source_folder = read_folder_name(element, "name");
  } else {
    element.allow({"folder", "version"});
    around.host_folder = element.given("folder") ? read_folder_name(element, "folder") : "host";
    around.host_version = element.number("version", 0, 1, 999);
  }
}

}  // namespace

BuildSpec read_build_spec(const XmlElement &element, const fs::path &program) {
  element.allow({"flags", "libraries", "device-code"}, {"source", "path", "tmpdir", "folder", "host-compiler"});
  BuildSpec spec{.flags = read_arguments(element, "flags"),
                 .libraries = words(replace_all(element.text("libraries"), ",", " "))};
  for (const std::string &library : spec.libraries) {
    if (library.starts_with("-l"))
      element.fail(fmt::format("a library is named without -l; did you mean '{}'?", library.substr(2)));
  }
  spec.device_code =
      static_cast<BuildSpec::DeviceCode>(element.keyword("device-code", {"this-gpu", "other-gpu", "runtime"}));
  std::set<std::string> seen = {program};
  for (const XmlElement &child : element.children()) {
    if (child.name() != "source") {
      if (child.name() != "path" && !seen.insert(child.name()).second)
        child.fail(fmt::format("<build> has one <{}> at most", child.name()));
      read_surrounding(child, spec.surroundings);
      continue;
    }
    child.allow({"file", "into"});
    const auto into = static_cast<FurtherSource::Into>(child.keyword("into", {"program", "static", "shared"}));
    spec.sources.push_back({read_file_name(child, program.parent_path()), into});
    if (!seen.insert(spec.sources.back().file).second) child.fail("that source is in the build already");
  }
  return spec;
}

Strings read_arguments(const XmlElement &element, std::string_view attribute) {
  Strings arguments = words(element.text(attribute));
  for (const std::string &argument : arguments) {
    if (!argument.starts_with("-D") && !contains(argument, "/")) {
      if (const auto cause = why_typographic(argument)) element.fail(fmt::format("in '{}': {}", attribute, *cause));
    }
    // Other braces may be C++, as in -DSTART={0}.
    const std::string name = "{" + std::string(between(argument, "{", "}")) + "}";
    const Strings known = {"{cc}", "{case}", "{keep}"};
    const std::string near = suggestion(name, known);
    if (!argument.starts_with("-D") && name != "{}" && !has(known, name) && !near.empty())
      element.fail(fmt::format("in '{}': {} stands for nothing{}", attribute, name, near));
  }
  return arguments;
}

fs::path read_file_name(const XmlElement &element, const fs::path &folder) {
  const fs::path name = replace_all(element.required("file"), "\\", "/");
  if (name.is_absolute()) element.fail("'file' is relative to the program");
  fs::path path = (folder / name).lexically_normal();
  if (contains(name.string(), "\n")) element.fail("'file' holds a line break");
  if (is_file(path)) return path;
  Strings near;
  std::error_code ignored;
  for (const fs::path &other : fs::directory_iterator(path.parent_path(), ignored)) near.push_back(other.filename());
  std::ranges::sort(near);
  element.fail(fmt::format("there is no file {}{}", display_path(path), suggestion(path.filename().string(), near)));
}

std::optional<int> parse_capability(std::string_view text) {
  const std::optional<int> number = to_number(replace_all(replace_all(lower(text), "sm_", ""), ".", ""));
  return number >= 30 ? number : std::nullopt;
}

}  // namespace warpcheck
