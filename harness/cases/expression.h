#pragma once

#include "base/text.h"

namespace warpcheck {

// Why the expression might do more than read; nothing if it only reads.
std::optional<std::string> why_not_read_only(std::string_view expression);
// Whether a compiler could take any part of the expression for a call or a statement. GDB is told to make no calls.
bool might_call(std::string_view expression);
// Why GDB's `break` might take the text for more than a function's name; nothing if it is one.
std::optional<std::string> why_not_a_function(std::string_view name);
// Names a curly quote, a dash or a no-break space, which word processors and web pages put in place of ASCII's.
std::optional<std::string> why_typographic(std::string_view code);
// The names that are looked up in scope, as opposed to members and keywords.
Strings root_names(std::string_view expression);
// threadIdx and its kin, which the debugger makes up itself.
bool is_built_in(std::string_view name);
// One spelling for a check's id: spaces only where they keep two words apart.
std::string compact_expression(std::string_view expression);

}  // namespace warpcheck
