#pragma once

#include "base/text.h"

// A script cannot compare by meaning as warpcheck does, so it is given the ways in which GDB prints a right value, as
// POSIX extended regular expressions.
namespace warpcheck {

struct ValuePattern {
  std::string path;  // of the member that is to be printed, such as ".inner.x"; empty for the whole
  std::string pattern;
  bool exact = true;  // whether all that does not match is wrong
};

// A struct may be expected in part and in any order, so each named member gets a pattern of its own.
std::vector<ValuePattern> value_patterns(const std::string &expected);

std::string literal_pattern(std::string_view text);

}  // namespace warpcheck
