#pragma once

#include <optional>
#include <string>
#include <vector>

namespace warpcheck {

// A value as GDB prints it, or as a case expects it.
struct Value {
  enum class Kind {
    scalar,     // a number, a bool or an enumerator
    character,  // 'x'; `bytes` holds it
    string,     // "text"; `bytes` holds it
    list,       // {…}: an array, a struct or a union
    absent,     // <optimized out>, (cached) 5 and the like
    error,      // <error: …>
  };
  Kind kind = Kind::scalar;
  std::string text;                  // as spelled; empty for a list
  std::optional<std::string> bytes;  // for a scalar, the string that it points to
  std::string symbol;                // what a pointer points to, as in 0x40 <twice(int)>
  std::string name;                  // as a member; "<Base>" for a base class
  std::vector<Value> items;
};

constexpr int value_depth_limit = 64;
constexpr size_t value_item_limit = 1'000'000;

// Nothing for text that is not a whole value, or that passes a limit. Repeats are expanded.
std::optional<Value> parse_value(std::string_view text);
// The same with each repeated item given once, which takes time only by the length of the text.
std::optional<Value> parse_value_unexpanded(std::string_view text);
// In brace syntax.
std::string value_text(const Value &value);

}  // namespace warpcheck
