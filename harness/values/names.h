#pragma once

#include <string_view>

namespace warpcheck {

// The same type however it is spelled. Address spaces count only if `expected` gives one.
bool same_type(std::string_view expected, std::string_view observed);
// Parameters never count. Scope and template arguments count only if `expected` gives them.
bool same_function(std::string_view expected, std::string_view observed);
// Either side may leave the scope out.
bool same_enumerator(std::string_view expected, std::string_view observed);

}  // namespace warpcheck
