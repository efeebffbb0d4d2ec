#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

namespace warpcheck {

using Dim3 = std::array<std::uint32_t, 3>;

// Reads "x", "x,y", "x,y,z" or "(x,y,z)". What is left out is `rest`: 0 for an index, 1 for a size.
std::optional<Dim3> parse_dim3(std::string_view text, std::uint32_t rest = 0);
// The shortest spelling that reads back the same.
std::string dim3_text(const Dim3 &dim, std::uint32_t rest = 0);

// One device thread.
struct Focus {
  Dim3 block{};
  Dim3 thread{};
  bool operator==(const Focus &) const = default;
};

// "block 0, thread 3".
std::string focus_text(const Focus &focus);

}  // namespace warpcheck
