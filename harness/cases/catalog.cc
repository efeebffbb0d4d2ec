#include "cases/catalog.h"

#include <fnmatch.h>

#include "base/error.h"
#include "base/hash.h"
#include "cases/project_file.h"
#include "source_folder.h"

namespace warpcheck {
namespace {

std::vector<fs::path> entries_of(const fs::path &folder) {
  std::vector<fs::path> entries;
  std::error_code ignored;
  for (const fs::directory_entry &entry : fs::directory_iterator(folder, ignored)) {
    if (!entry.path().filename().string().starts_with('.')) entries.push_back(entry.path());
  }
  std::ranges::sort(entries);
  return entries;
}

bool has_extension(const fs::path &path, std::string_view extension) {
  return lower(path.extension().string()) == extension;
}

// The file beside `path` with that extension, in either letter case.
fs::path partner(fs::path path, const std::string &small, const std::string &capital) {
  return is_file(path.replace_extension(capital)) ? path : path.replace_extension(small);
}

// The cases at a path: a source, an XML file, or a folder of them.
std::vector<CaseFiles> cases_at(const fs::path &given, const std::vector<CaseFiles> &known) {
  const fs::path path = fs::is_directory(given) ? fs::canonical(given)
                                                : fs::canonical(fs::absolute(given).parent_path()) / given.filename();
  if (has_extension(path, project_extension) && is_file(path)) return {project_case(path)};
  std::vector<CaseFiles> found;
  std::ranges::copy_if(known, std::back_inserter(found), [&](const CaseFiles &files) {
    return is_inside(files.source, path) || is_inside(files.xml, path);
  });
  if (!found.empty()) return found;
  for (const fs::path &file : fs::is_directory(path) ? entries_of(path) : std::vector{path}) {
    const CaseFiles files{file.stem().string(), partner(file, ".cu", ".CU"), partner(file, ".xml", ".XML")};
    const bool named = file == path && (has_extension(file, ".cu") || has_extension(file, ".xml"));
    if (named || (has_extension(file, ".cu") && is_file(files.xml))) found.push_back(files);
  }
  return found;
}

std::vector<CaseFiles> cases_named(const std::string &pattern, const std::vector<CaseFiles> &known) {
  std::vector<CaseFiles> found;
  std::ranges::copy_if(known, std::back_inserter(found),
                       [&](const CaseFiles &files) { return picks_case(pattern, files.name); });
  return found;
}

}  // namespace

bool picks_case(std::string pattern, const std::string &case_name) {
  if (pattern.ends_with('/')) pattern.pop_back();
  const Strings parts = split(case_name, '/');
  return std::ranges::any_of(std::array{case_name, parts.front(), parts.back()}, [&](const std::string &name) {
    return name == pattern || fnmatch(pattern.c_str(), name.c_str(), FNM_CASEFOLD) == 0;
  });
}

fs::path data_root() {
  if (const char *root = std::getenv("WARPCHECK_ROOT")) {
    if (!fs::is_directory(root)) fail("WARPCHECK_ROOT is {}, which is not a folder", root);
    return fs::canonical(root);
  }
  const fs::path above = fs::canonical("/proc/self/exe").parent_path().parent_path();
  for (const fs::path &root : {above / "share/warpcheck", above, fs::path(source_folder)}) {
    if (is_file(root / "expected/flag-sets.xml")) return fs::canonical(root);
  }
  fail("cannot find corpus/ and expected/; set WARPCHECK_ROOT to the folder that holds them");
}

std::vector<CaseFiles> list_corpus(const fs::path &root) {
  std::map<std::string, CaseFiles> cases;
  // Either half makes a case, so that a lost half is an error and not a silent gap.
  for (const auto &[top, extension] : {std::pair{"corpus", ".cu"}, std::pair{"expected", ".xml"}}) {
    for (const fs::path &family : entries_of(root / top)) {
      for (const fs::path &file : entries_of(family)) {
        if (!has_extension(file, extension)) continue;
        const std::string name = (family.filename() / file.stem()).string();
        cases.emplace(name, CaseFiles{name, root / "corpus" / (name + ".cu"), root / "expected" / (name + ".xml")});
      }
    }
  }
  std::vector<CaseFiles> all;
  all.reserve(cases.size());
  for (auto &entry : cases) all.push_back(std::move(entry.second));
  return all;
}

std::vector<CaseFiles> select_cases(const std::vector<CaseFiles> &known, const Strings &arguments) {
  if (arguments.empty()) return known;
  std::vector<CaseFiles> selected;
  std::map<std::string, fs::path> sources;
  for (const std::string &argument : arguments) {
    std::vector<CaseFiles> found = cases_named(argument, known);
    if (found.empty() && fs::exists(argument)) found = cases_at(argument, known);
    if (found.empty()) {
      Strings names;
      for (const CaseFiles &files : known) {
        const Strings parts = split(files.name, '/');
        names.insert(names.end(), {files.name, parts.front(), parts.back()});
      }
      fail("no case, family or file matches '{}'{}", argument, suggestion(argument, names));
    }
    for (const CaseFiles &files : found) {
      const auto [first, added] = sources.emplace(files.name, files.source);
      if (added) selected.push_back(files);
      if (first->second != files.source) {
        fail("{} and {} would both be called '{}'", display_path(first->second), display_path(files.source),
             files.name);
      }
    }
  }
  return selected;
}

std::vector<Case> read_cases(const std::vector<CaseFiles> &files) {
  std::vector<Case> cases;
  Strings mistakes;
  for (const CaseFiles &one : files) {
    try {
      cases.push_back(read_case(one));
    } catch (const Error &error) {
      mistakes.emplace_back(error.what());
    }
  }
  if (!mistakes.empty()) throw Error(join(mistakes, "\n"));
  return cases;
}

Shard Shard::parse(std::string_view text) {
  const Strings parts = split(text, '/');
  const Shard shard{to_number(parts.front()).value_or(0), to_number(parts.back()).value_or(0)};
  if (parts.size() != 2 || shard.index < 1 || shard.index > shard.count) {
    fail("a shard is I/N, with I from 1 to N, not '{}'", text);
  }
  return shard;
}

bool Shard::holds(std::string_view case_name) const {
  return static_cast<int>(stable_number(case_name) % count) == index - 1;
}

}  // namespace warpcheck
