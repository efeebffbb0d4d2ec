#pragma once

#include "cases/case_file.h"

// NAME.warpcheck: what a build system tells about a case. docs/cmake.md has the format.
namespace warpcheck {

constexpr std::string_view project_extension = ".warpcheck";

struct Project {
  fs::path file;
  fs::path source;
  fs::path xml;
  std::vector<fs::path> includes;
  Strings flags;
  Strings link;
};

// An empty path gives an empty project.
Project read_project(const fs::path &file);
Project project_of(const CaseFiles &files);
// The case that a project file stands for.
CaseFiles project_case(const fs::path &file);
void add_project(Case &subject, const Project &project);
// Makes `source`, which is a copy of the project's own, build in the same way. Does nothing for an empty `file`.
void copy_project(const fs::path &file, fs::path source);

}  // namespace warpcheck
