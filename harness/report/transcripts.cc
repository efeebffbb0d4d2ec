#include "report/transcripts.h"

#include <fmt/format.h>

#include <span>

namespace warpcheck {
namespace {

constexpr size_t part_line_limit = 300;
constexpr size_t part_lines_at_each_end = 200;

// Settings, notices of libraries and threads, and bare acknowledgements.
bool is_routine(std::string_view line) {
  return line.starts_with("< =") || line.starts_with("< *running") || line.ends_with("^done") ||
         line.ends_with("^running") || (line.starts_with("> ") && contains(line, "-gdb-set "));
}

std::string part_text(std::span<const std::string> lines) {
  std::vector<std::string_view> kept;
  for (const std::string &line : lines) {
    if (!is_routine(line)) kept.push_back(line);
  }
  std::string text;
  for (size_t i = 0; i < kept.size(); ++i) {
    if (i == part_lines_at_each_end && kept.size() > 2 * i) {
      text += fmt::format("# {} left out\n", count_of(kept.size() - 2 * i, "line"));
      i = kept.size() - i;
    }
    text += printable(kept[i], part_line_limit) + "\n";
  }
  return text;
}

std::span<const std::string> lines_named(const Strings &lines, std::string_view reference) {
  const Strings ends = split(reference.substr(reference.rfind(':') + 1), '-');
  const size_t first = to_number<size_t>(ends.front()).value_or(0);
  const size_t last = std::min(to_number<size_t>(ends.back()).value_or(0), lines.size());
  if (first == 0 || first > last) return {};
  return std::span(lines).subspan(first - 1, last - first + 1);
}

}  // namespace

bool is_transcript(const fs::path &file) {
  const Strings parts = split(file.stem().string(), '-');
  return file.extension() == ".txt" && parts.size() == 2 && to_number(parts[0]) && to_number(parts[1]);
}

bool is_transcript_name(const fs::path &name) {
  const Strings parts = split(name.string(), '/');
  return parts.size() == 3 && parts[0] == "transcripts" && parts[1].starts_with("run-") && is_transcript(name);
}

std::string_view transcript_name(std::string_view reference) { return reference.substr(0, reference.rfind(':')); }

bool holds_transcript(const fs::path &folder, const fs::path &name) {
  return is_transcript_name(name) && is_file(folder / name) &&
         is_inside(fs::canonical(folder / name), fs::canonical(folder));
}

std::map<std::string, std::string> transcript_parts(const fs::path &folder,
                                                    const std::vector<std::string_view> &references, size_t budget) {
  // Each file is read once, in the turn of its first part.
  std::vector<std::string_view> names;
  std::map<std::string_view, std::set<std::string_view>> wanted;
  for (const std::string_view reference : references) {
    const auto [entry, added] = wanted.try_emplace(transcript_name(reference));
    if (added) names.push_back(entry->first);
    entry->second.insert(reference);
  }
  std::map<std::string, std::string> parts;
  size_t spent = 0;
  for (const std::string_view name : names) {
    if (!holds_transcript(folder, name)) continue;
    const Strings lines = split(read_file(folder / name), '\n');
    for (const std::string_view reference : wanted[name]) {
      spent += (parts[std::string(reference)] = part_text(lines_named(lines, reference))).size();
      if (spent >= budget) return parts;
    }
  }
  return parts;
}

}  // namespace warpcheck
