#pragma once

#include <optional>
#include <string>
#include <vector>

namespace warpcheck {

// A string, a tuple or a list. Names may be absent or repeated, as they are in cuda-gdb's output.
struct MiValue {
  std::string name;
  std::string text;
  std::vector<MiValue> items;

  // The first item of that name, or an empty value.
  const MiValue &operator[](std::string_view key) const;
  bool has(std::string_view key) const;
  bool operator==(const MiValue &) const = default;
};

struct MiRecord {
  std::string token;
  char type = 0;  // ^ * + = for records; ~ @ & for streams
  MiValue body;   // a record's class is in `name`, a stream's text in `text`
};

// Nothing for a line that is not GDB/MI.
std::optional<MiRecord> parse_mi(std::string_view line);

}  // namespace warpcheck
