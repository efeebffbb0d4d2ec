#include "compile/paths.h"

#include "base/error.h"

namespace warpcheck {
namespace {

// nvcc starts its tools through a shell, and only puts double quotes around a path.
void refuse_if_shell_alters(const std::string &path, std::string_view cure) {
  for (size_t i = 0; i < path.size(); ++i) {
    const char next = path[i + 1];
    const bool expands = path[i] == '$' && next != '\0' && !contains("/. ", {&next, 1});
    const bool escapes = path[i] == '\\' && (next == '\\' || next == '$');
    if (!expands && !escapes && !contains("\"`\n", {&path[i], 1})) continue;
    fail("{}: nvcc cannot take a path that holds {}; {}", path, path[i] == '\n' ? "a line break" : path.substr(i, 1),
         cure);
  }
}

// In an option's argument, nvcc drops apostrophes and splits at commas.
void refuse_if_option_alters(const Strings &flags, const Case &subject) {
  for (const std::string &flag : flags) {
    const bool includes = flag.starts_with("-I/") && fs::is_directory(flag.substr(2));
    const std::string folder = contains(flag, "{case}") ? subject.folder().string() : (includes ? flag.substr(2) : "");
    if (folder.find_first_of("',") != std::string::npos)
      fail("{}: nvcc cannot take an apostrophe or a comma in {}; rename or move it", folder, flag);
  }
}

}  // namespace

void refuse_paths_nvcc_misreads(const std::vector<Case> &cases, const std::vector<FlagSet> &flag_sets,
                                const fs::path &cache) {
  refuse_if_shell_alters(fs::canonical(fs::temp_directory_path()), "set TMPDIR to another folder");
  refuse_if_shell_alters(cache, "set WARPCHECK_CACHE to another folder");
  for (const Case &subject : cases) {
    refuse_if_shell_alters(subject.source, "rename or move it");
    refuse_if_option_alters(subject.build.flags, subject);
    for (const FlagSet &set : flag_sets) refuse_if_option_alters(set.flags, subject);
    for (const FurtherSource &further : subject.build.sources)
      refuse_if_shell_alters(further.file, "rename or move it");
  }
}

}  // namespace warpcheck
