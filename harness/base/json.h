#pragma once

#include <boost/describe/class.hpp>
#include <boost/json.hpp>

#include "base/files.h"

namespace warpcheck {

namespace json = boost::json;

// Fails with the file's name and the cause.
json::value read_json(const fs::path &path);

}  // namespace warpcheck
