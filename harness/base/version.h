#pragma once

#include <optional>
#include <string>
#include <vector>

namespace warpcheck {

// The numbers of a dotted version; empty if the text is not one.
using Version = std::vector<int>;
Version parse_version(std::string_view text);
// The first dotted version in a tool's banner, after `marker`; "unknown" where there is none.
std::string version_after(std::string_view banner, std::string_view marker);

// Ranges such as "12.4, 12.9..13.0, 13.2..". A bound covers every version that it is a prefix of.
class VersionSet {
 public:
  static std::optional<VersionSet> parse(std::string_view text);
  // The default set holds everything, and alone holds an unknown version.
  bool holds(std::string_view version) const;

 private:
  std::vector<std::pair<Version, Version>> ranges_;
};

}  // namespace warpcheck
