#include "base/resources.h"

#include <map>

namespace warpcheck {

std::string_view resource(std::string_view name) {
  static const std::map<std::string_view, std::string_view> files = {
#include "resources.inc"
  };
  return files.at(name);
}

}  // namespace warpcheck
