#include "explore/scalars.h"

#include <fmt/format.h>

#include <array>

#include "base/text.h"

namespace warpcheck::explore {

std::span<const Scalar> scalars() {
  using enum Scalar::Kind;
  static constexpr std::array<Scalar, 17> all = {{
      {"int", integer, 32, true, "int"},
      {"unsigned", integer, 32, false, "uint"},
      {"short", integer, 16, true, "short"},
      {"unsigned short", integer, 16, false, "ushort"},
      {"signed char", integer, 8, true},
      {"unsigned char", integer, 8, false, "uchar"},
      {"long", integer, 64, true},
      {"long long", integer, 64, true},
      {"unsigned long long", integer, 64, false},
      {"float", real, 32, true, "float"},
      {"double", real, 64},
      {"bool", boolean, 8},
      {"char", character, 8},
      {"char16_t", character, 16},
      {"char32_t", character, 32},
      {"wchar_t", character, 32},
      {"unsigned long", integer, 64, false},
  }};
  return all;
}

std::string code_from_key(const Scalar &scalar, int width, const std::string &key) {
  if (width > 0 && scalar.is_signed) return fmt::format("int(({}) % {}) - {}", key, 1 << width, 1 << (width - 1));
  if (width > 0) return fmt::format("({}) % {}", key, 1 << width);
  switch (scalar.kind) {
    case Scalar::Kind::boolean: return fmt::format("({}) % 2 == 1", key);
    // Letters, since whether these types are signed depends on the host.
    case Scalar::Kind::character: return fmt::format("{}('a' + ({}) % 26)", scalar.name, key);
    case Scalar::Kind::real:
      return scalar.bits == 32 ? fmt::format("({}) % 4096 * 0.25f - 100", key) : fmt::format("({}) * 0.25 - 100", key);
    case Scalar::Kind::integer: break;
  }
  if (scalar.bits == 64) return fmt::format("({})(({}) * 0x100000003ull)", scalar.name, key);
  if (scalar.name == "unsigned") return key;
  return contains(scalar.name, " ") ? fmt::format("({})({})", scalar.name, key)
                                    : fmt::format("{}({})", scalar.name, key);
}

Cell cell_from_key(const Scalar &scalar, int width, std::uint32_t key) {
  if (width > 0) return Cell{key % (1U << width)} - (scalar.is_signed ? 1 << (width - 1) : 0);
  switch (scalar.kind) {
    case Scalar::Kind::boolean: return key % 2;
    case Scalar::Kind::character: return 'a' + key % 26;
    case Scalar::Kind::real: return Cell{scalar.bits == 32 ? key % 4096 : key} - 400;
    case Scalar::Kind::integer: break;
  }
  if (scalar.bits == 64) return static_cast<Cell>(key * 0x100000003ULL);
  const Cell range = Cell{1} << scalar.bits;
  const Cell low = key % range;
  return scalar.is_signed && low >= range / 2 ? low - range : low;
}

std::string code_to_key(const Scalar &scalar, const std::string &object) {
  if (scalar.kind == Scalar::Kind::real) return fmt::format("unsigned(int({}))", object);
  // The sum of the halves, so that reading it keeps both live.
  if (scalar.bits == 64) return fmt::format("unsigned((unsigned long long){} * 0x100000001 >> 32)", object);
  return fmt::format("unsigned({})", object);
}

std::uint32_t cell_to_key(const Scalar &scalar, Cell cell) {
  if (scalar.kind == Scalar::Kind::real) return static_cast<std::uint32_t>(cell / 4);
  return static_cast<std::uint32_t>(cell) + static_cast<std::uint32_t>(scalar.bits == 64 ? cell >> 32 : 0);
}

std::string cell_text(const Scalar &scalar, Cell cell) {
  if (scalar.kind == Scalar::Kind::boolean) return cell != 0 ? "true" : "false";
  if (scalar.kind == Scalar::Kind::real) return fmt::format("{}", static_cast<double>(cell) / 4);
  return scalar.is_signed ? std::to_string(cell) : std::to_string(static_cast<std::uint64_t>(cell));
}

}  // namespace warpcheck::explore
