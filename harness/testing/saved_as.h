#pragma once

#include <boost/locale/encoding_utf.hpp>

#include "base/text.h"

// Text as editors on Windows save it.
namespace warpcheck {

inline std::string with_bom_and_crlf(const std::string &text) {
  return "\xef\xbb\xbf" + replace_all(text, "\n", "\r\n");
}

inline std::string as_utf16(const std::string &text) {
  const std::u16string units = boost::locale::conv::utf_to_utf<char16_t>(with_bom_and_crlf(text));
  return {reinterpret_cast<const char *>(units.data()), 2 * units.size()};
}

}  // namespace warpcheck
