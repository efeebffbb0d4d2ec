#include "cases/project_file.h"

#include "base/error.h"

namespace warpcheck {

Project read_project(const fs::path &file) {
  if (file.empty()) return {};
  Project project{file, fs::path(file).replace_extension(".cu")};
  const std::string text = read_file(file, mebibyte);
  int number = 0;
  for (const std::string &whole : split(without_bom(text), '\n')) {
    ++number;
    const std::string_view line = trim(whole);
    if (line.empty() || line.starts_with('#')) continue;
    const std::string key = lower(words(line).front());
    const std::string value(trim(line.substr(key.size())));
    const Strings keys = {"source", "xml", "include", "flag", "link"};
    if (!has(keys, key)) fail("{}:{}: unknown key '{}'{}", display_path(file), number, key, suggestion(key, keys));
    if (value.empty()) fail("{}:{}: '{}' needs a value", display_path(file), number, key);
    const fs::path path = (file.parent_path() / value).lexically_normal();
    if (key == "source") project.source = path;
    if (key == "xml") project.xml = path;
    if (key == "include") project.includes.push_back(path);
    if (key == "flag") project.flags.push_back(value);
    if (key == "link") project.link.push_back(value);
  }
  if (project.xml.empty()) project.xml = fs::path(project.source).replace_extension(".xml");
  return project;
}

Project project_of(const CaseFiles &files) {
  const fs::path beside = fs::path(files.source).replace_extension(project_extension);
  return read_project(files.project.empty() && is_file(beside) ? beside : files.project);
}

CaseFiles project_case(const fs::path &file) {
  const Project project = read_project(file);
  return {file.stem().string(), project.source, project.xml, file};
}

void add_project(Case &subject, const Project &project) {
  subject.project = project.file;
  subject.build.link = project.link;
  Strings flags;
  for (const fs::path &folder : project.includes) flags.push_back("-I" + folder.string());
  flags.insert(flags.end(), project.flags.begin(), project.flags.end());
  // The XML's own come last, and win.
  subject.build.flags.insert(subject.build.flags.begin(), flags.begin(), flags.end());
}

void copy_project(const fs::path &file, fs::path source) {
  if (file.empty()) return;
  const Project project = read_project(file);
  std::string text;
  for (const fs::path &folder : project.includes) text += fmt::format("include {}\n", folder.string());
  for (const std::string &flag : project.flags) text += fmt::format("flag {}\n", flag);
  for (const std::string &argument : project.link) text += fmt::format("link {}\n", argument);
  write_file(source.replace_extension(project_extension), text);
}

}  // namespace warpcheck
