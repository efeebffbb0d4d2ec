#include "process/environment.h"

#include <unistd.h>

namespace warpcheck {

Environment current_environment() {
  Environment environment;
  for (char **entry = environ; *entry != nullptr; ++entry) {
    const std::string_view text = *entry;
    const size_t equals = text.find('=');
    if (equals != std::string_view::npos) environment.emplace(text.substr(0, equals), text.substr(equals + 1));
  }
  return environment;
}

std::string variable(const Environment &environment, const std::string &name) {
  const auto found = environment.find(name);
  return found == environment.end() ? "" : found->second;
}

void prepend_folder(Environment &environment, const std::string &name, const fs::path &folder) {
  std::string &list = environment[name];
  list = folder.string() + (list.empty() ? "" : ":" + list);
}

std::optional<fs::path> find_program(const std::string &name, const Environment &environment) {
  for (const std::string &folder : contains(name, "/") ? Strings{""} : split(variable(environment, "PATH"), ':')) {
    const fs::path path = fs::path(folder) / name;
    if (is_file(path) && access(path.c_str(), X_OK) == 0) return fs::absolute(path).lexically_normal();
  }
  return std::nullopt;
}

}  // namespace warpcheck
