#include "base/json.h"

#include <boost/json/src.hpp>

#include "base/error.h"
#include "base/text.h"

namespace warpcheck {

json::value read_json(const fs::path &path) {
  const std::string content = read_file(path);
  const std::string_view text = without_bom(content);
  boost::system::error_code error;
  json::parse_options options;
  options.allow_invalid_utf8 = true;  // paths need not be UTF-8
  json::value value = json::parse(text, error, json::make_shared_resource<json::monotonic_resource>(), options);
  if (error) fail("{}: not valid JSON: {}", display_path(path), error.message());
  return value;
}

}  // namespace warpcheck
