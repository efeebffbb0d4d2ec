#pragma once

#include "cases/case.h"
#include "cases/xml.h"

namespace warpcheck {

BuildSpec read_build_spec(const XmlElement &element, const fs::path &program);
// Arguments for nvcc, split at spaces.
Strings read_arguments(const XmlElement &element, std::string_view attribute);
// The file that the element's `file` names, relative to `folder`. It must exist.
fs::path read_file_name(const XmlElement &element, const fs::path &folder);
// 90 for "sm_90", "90" or "9.0".
std::optional<int> parse_capability(std::string_view text);

}  // namespace warpcheck
