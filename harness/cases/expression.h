#pragma once

#include "base/text.h"

namespace warpcheck {

// Why the expression might do more than read; nothing if it only reads.
std::optional<std::string> why_not_read_only(std::string_view expression);
// The names that are looked up in scope, as opposed to members and keywords.
Strings root_names(std::string_view expression);
// threadIdx and its kin, which the debugger makes up itself.
bool is_built_in(std::string_view name);
// One spelling for a check's id: spaces only where they keep two words apart.
std::string compact_expression(std::string_view expression);

}  // namespace warpcheck
