#include "base/version.h"

#include "base/text.h"

namespace warpcheck {

Version parse_version(std::string_view text) {
  Version version;
  for (const std::string &part : split(text, '.')) {
    const std::optional<int> number = to_number(part);
    if (!number || *number < 0) return {};
    version.push_back(*number);
  }
  return version;
}

std::string version_after(std::string_view banner, std::string_view marker) {
  const size_t start = banner.find(marker);
  if (start == std::string_view::npos) return "unknown";
  for (const std::string &word : words(banner.substr(start + marker.size()))) {
    if (parse_version(word).size() > 1) return word;
  }
  return "unknown";
}

std::optional<VersionSet> VersionSet::parse(std::string_view text) {
  VersionSet set;
  for (const std::string &range : split(text, ',')) {
    const size_t dots = range.find("..");
    const std::string first = range.substr(0, dots);
    const std::string last = dots == std::string::npos ? first : range.substr(dots + 2);
    const Version low = parse_version(first);
    const Version high = parse_version(last);
    if ((low.empty() && !trim(first).empty()) || (high.empty() && !trim(last).empty())) return std::nullopt;
    Version start = low;
    start.resize(high.size());
    if ((low.empty() && high.empty()) || start > high) return std::nullopt;
    set.ranges_.emplace_back(low, high);
  }
  return set;
}

bool VersionSet::holds(std::string_view version) const {
  if (ranges_.empty()) return true;
  const Version numbers = parse_version(version);
  const auto cut_like = [&](const Version &bound) {
    Version cut = numbers;
    cut.resize(bound.size());
    return cut;
  };
  return !numbers.empty() && std::ranges::any_of(ranges_, [&](const auto &range) {
    return cut_like(range.first) >= range.first && cut_like(range.second) <= range.second;
  });
}

}  // namespace warpcheck
