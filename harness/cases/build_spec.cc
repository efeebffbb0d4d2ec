#include "cases/build_spec.h"

#include <fmt/format.h>

namespace warpcheck {
namespace {

std::string read_folder_name(const XmlElement &element, std::string_view attribute) {
  std::string name = element.required(attribute);
  if (name == "." || name == ".." || name.find_first_of("/:") != std::string::npos) {
    element.fail(fmt::format("'{}' is the name of one folder, with no / or :", attribute));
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

BuildSpec read_build_spec(const XmlElement &element, const fs::path &folder) {
  element.allow({"flags", "libraries", "device-code"}, {"source", "path", "tmpdir", "folder", "host-compiler"});
  BuildSpec spec{.flags = words(element.text("flags")), .libraries = words(element.text("libraries"))};
  spec.device_code =
      static_cast<BuildSpec::DeviceCode>(element.keyword("device-code", {"this-gpu", "other-gpu", "runtime"}));
  for (const XmlElement &child : element.children()) {
    if (child.name() != "source") {
      read_surrounding(child, spec.surroundings);
      continue;
    }
    child.allow({"file", "into"});
    const auto into = static_cast<FurtherSource::Into>(child.keyword("into", {"program", "static", "shared"}));
    spec.sources.push_back({read_file_name(child, folder), into});
  }
  return spec;
}

fs::path read_file_name(const XmlElement &element, const fs::path &folder) {
  const fs::path name = replace_all(element.required("file"), "\\", "/");
  if (name.is_absolute()) element.fail("'file' is relative to the program");
  fs::path path = (folder / name).lexically_normal();
  if (!is_file(path)) element.fail(fmt::format("{} does not exist", display_path(path)));
  return path;
}

std::optional<int> parse_capability(std::string_view text) {
  const std::optional<int> number = to_number(replace_all(replace_all(lower(text), "sm_", ""), ".", ""));
  return number >= 30 ? number : std::nullopt;
}

}  // namespace warpcheck
