#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

namespace warpcheck {

enum class Outcome { pass, wrong, unavailable, missing, unreadable, not_reached, build_error, crash, timeout, skipped };

constexpr std::array<std::string_view, 10> outcome_names = {"pass",       "wrong",       "unavailable", "missing",
                                                            "unreadable", "not-reached", "build-error", "crash",
                                                            "timeout",    "skipped"};

constexpr std::string_view name_of(Outcome outcome) { return outcome_names.at(static_cast<size_t>(outcome)); }

// The enumerator whose place in `names` holds `name`.
template <typename Enum, size_t Count>
std::optional<Enum> enum_named(const std::array<std::string_view, Count> &names, std::string_view name) {
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) return std::nullopt;
  return static_cast<Enum>(found - names.begin());
}

}  // namespace warpcheck
