#include "values/number.h"

#include <cmath>

#include "base/text.h"

namespace warpcheck {
namespace {

std::optional<__uint128_t> parse_magnitude(std::string_view digits) {
  while (digits.ends_with('u') || digits.ends_with('l')) digits.remove_suffix(1);
  unsigned base = digits.starts_with('0') ? 8 : 10;
  if (digits.starts_with("0x") || digits.starts_with("0b")) {
    base = digits[1] == 'x' ? 16 : 2;
    digits.remove_prefix(2);
  }
  if (digits.empty()) return std::nullopt;
  __uint128_t total = 0;
  for (const char c : digits) {
    const size_t digit = std::string_view("0123456789abcdef").find(c);
    if (digit >= base || __builtin_mul_overflow(total, base, &total) || __builtin_add_overflow(total, digit, &total)) {
      return std::nullopt;
    }
  }
  return total;
}

std::optional<long double> parse_real(std::string text) {
  if (text == "inf" || text == "infinity") return INFINITY;
  if (text == "nan" || text.starts_with("nan(")) return NAN;
  if (text.find_first_of(".ep") == std::string::npos || !(is_digit(text[0]) || text[0] == '.')) return std::nullopt;
  if (text.ends_with('f') || text.ends_with('l')) text.pop_back();
  char *end = nullptr;
  const long double real = std::strtold(text.c_str(), &end);
  if (*end != '\0') return std::nullopt;
  return real;
}

long double round_to_bits(long double real, int bits, int least_exponent) {
  int exponent = 0;
  std::frexp(real, &exponent);
  const int shift = bits - std::max(exponent, least_exponent);
  return std::ldexp(std::nearbyint(std::ldexp(real, shift)), -shift);
}

}  // namespace

std::optional<Number> parse_number(std::string_view text) {
  std::string spelled = lower(trim(text));
  if (text == "true") spelled = "1";
  if (text == "false" || text == "nullptr") spelled = "0";
  Number number{.negative = spelled.starts_with('-')};
  if (number.negative || spelled.starts_with('+')) spelled.erase(0, 1);
  number.magnitude = parse_magnitude(spelled);
  const std::optional<long double> real =
      number.magnitude ? static_cast<long double>(*number.magnitude) : parse_real(spelled);
  if (!real) return std::nullopt;
  number.real = number.negative ? -*real : *real;
  return number;
}

bool same_number(const Number &a, const Number &b) {
  if (std::isnan(a.real) || std::isnan(b.real)) return std::isnan(a.real) && std::isnan(b.real);
  return a.negative == b.negative && (a.magnitude && b.magnitude ? a.magnitude == b.magnitude : a.real == b.real);
}

std::optional<Number> round_to_type(const Number &number, std::string_view type) {
  const auto rounded = [&](long double real) { return Number{.negative = number.negative, .real = real}; };
  if (contains(type, "*") || contains(type, "long double")) return std::nullopt;
  for (const std::string &word : words(type)) {
    if (word == "float") return rounded(static_cast<float>(number.real));
    if (word == "double") return rounded(static_cast<double>(number.real));
    if (word == "__half" || word == "half" || word == "_Float16") return rounded(round_to_bits(number.real, 11, -13));
    if (word == "__nv_bfloat16" || word == "__bf16") return rounded(round_to_bits(number.real, 8, -125));
  }
  return std::nullopt;
}

}  // namespace warpcheck
