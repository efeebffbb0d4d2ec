#include "compile/inputs.h"

#include "base/hash.h"

namespace warpcheck {
namespace {

std::string as_prefix(const fs::path &folder) { return (fs::weakly_canonical(folder) / "").string(); }

}  // namespace

Strings prerequisites(std::string_view rule) {
  Strings files;
  const size_t colon = rule.find(':');
  if (colon == std::string_view::npos) return files;
  for (const std::string &line : split(rule.substr(colon + 1), '\n')) {
    const std::string_view name = trim(line.ends_with('\\') ? std::string_view(line).substr(0, line.size() - 1) : line);
    if (!name.empty()) files.push_back(replace_all(std::string(name), "\\ ", " "));
  }
  return files;
}

void write_source_file(const fs::path &file, std::string_view text) {
  if (read_head(file, text.size() + 1) == text) return;
  write_file(file, text);
  fs::last_write_time(file, fs::file_time_type::clock::now() - std::chrono::minutes(1));
}

InputSigner::InputSigner(const std::vector<fs::path> &system_folders) {
  Strings names;
  for (const fs::path &folder : system_folders) {
    if (folder.empty() || has(system_folders_, as_prefix(folder))) continue;
    names.push_back(system_folders_.emplace_back(as_prefix(folder)));
    std::ranges::copy(listing(system_folders_.back()), std::back_inserter(names));
  }
  system_signature_ = hash_parts(names);
}

const std::set<std::string, std::less<>> &InputSigner::listing(const std::string &folder) {
  const std::lock_guard lock(mutex_);
  const auto [entry, added] = listings_.try_emplace(folder);
  if (added) {
    std::error_code ignored;
    for (const fs::directory_entry &file : fs::directory_iterator(folder, ignored))
      entry->second.insert(file.path().filename());
  }
  return entry->second;
}

std::string InputSigner::sign(const Strings &inputs, const Strings &own_folders) {
  std::map<std::string, const std::set<std::string, std::less<>> *> folders;
  for (const std::string &folder : system_folders_) folders[folder] = &listing(folder);
  for (const std::string &folder : own_folders) folders[as_prefix(folder)] = &listing(as_prefix(folder));
  Strings parts;
  for (const std::string &input : inputs) {
    parts.insert(parts.end(), {input, hash_file(input)});
    // Each tail of its path is a name that it may have been included by.
    for (size_t slash = input.find('/'); slash != std::string::npos; slash = input.find('/', slash + 1)) {
      const std::string_view name = std::string_view(input).substr(slash + 1);
      const std::string_view first = name.substr(0, name.find('/'));
      for (const auto &[folder, names] : folders) {
        if (!names->contains(first)) continue;
        const std::string rival = folder + std::string(name);
        if (rival != input && is_file(rival)) parts.push_back(rival);
      }
    }
  }
  return hash_parts(parts);
}

bool InputSigner::decide_the_build(const Strings &inputs, fs::file_time_type started) const {
  return std::ranges::all_of(inputs, [&](const std::string &input) {
    // File times lag the clock by up to a tick.
    if (!is_file(input) || fs::last_write_time(input) > started - std::chrono::milliseconds(10)) return false;
    const std::string real = fs::canonical(input);
    if (std::ranges::any_of(system_folders_, [&](const std::string &folder) { return real.starts_with(folder); }))
      return true;
    const std::string text = read_file(input);
    return std::ranges::none_of(
        std::array{"__DATE__", "__TIME__", "__TIMESTAMP__", "__has_include", ".incbin", "#embed"},
        [&](const char *word) { return contains(text, word); });
  });
}

}  // namespace warpcheck
