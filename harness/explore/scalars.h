#pragma once

#include <cstdint>
#include <span>
#include <string>

// Every value in a generated program is made from an unsigned 32-bit key, and gives one back. Keys wrap, and each
// conversion here is exact, so no program can overflow or round. Each rule stands twice: as code, and as what it gives.
namespace warpcheck::explore {

struct Scalar {
  enum class Kind { integer, character, boolean, real };
  std::string_view name;
  Kind kind = Kind::integer;
  int bits = 32;
  bool is_signed = true;
  std::string_view vector_name;  // "uchar" for uchar4; empty where CUDA's vectors are not tried
};

// `int` is the first.
std::span<const Scalar> scalars();

// An integer's bits, or a real number's count of quarters.
using Cell = std::int64_t;

// `width` is a bit-field's, or 0.
std::string code_from_key(const Scalar &scalar, int width, const std::string &key);
Cell cell_from_key(const Scalar &scalar, int width, std::uint32_t key);

std::string code_to_key(const Scalar &scalar, const std::string &object);
std::uint32_t cell_to_key(const Scalar &scalar, Cell cell);

// As a case's XML spells it.
std::string cell_text(const Scalar &scalar, Cell cell);

}  // namespace warpcheck::explore
