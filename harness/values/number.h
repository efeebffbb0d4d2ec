#pragma once

#include <optional>
#include <string_view>

namespace warpcheck {

struct Number {
  bool negative = false;
  std::optional<__uint128_t> magnitude;  // exact, for an integer
  long double real = 0;
};

// An integer in any C base, a float, inf, nan, true, false or nullptr. C's suffixes are allowed.
std::optional<Number> parse_number(std::string_view text);
// Exactly the same number. -0 is not 0, and NaN is NaN.
bool same_number(const Number &a, const Number &b);
// The number as a variable of that type holds it; nothing where the type is not floating.
std::optional<Number> round_to_type(const Number &number, std::string_view type);

}  // namespace warpcheck
