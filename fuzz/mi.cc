// Any line gives a record or nothing, and any text comes back whole from its quoted form.
#include "debugger/mi.h"

#include <cassert>
#include <cstdint>

#include "base/c_string.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, size_t size) {
  using namespace warpcheck;
  const std::string_view line(reinterpret_cast<const char *>(data), size);
  if (const std::optional<MiRecord> record = parse_mi(line)) {
    const bool stream = record->type == '~' || record->type == '@' || record->type == '&';
    assert(stream == record->body.name.empty());
  }
  const std::string quoted = c_quote(line);
  assert(quoted.find_first_of("\r\n") == std::string::npos);
  const std::optional<MiRecord> echoed = parse_mi("1^done,value=" + quoted);
  assert(echoed && echoed->body.items.size() == 1 && echoed->body["value"].text == line);
  return 0;
}
