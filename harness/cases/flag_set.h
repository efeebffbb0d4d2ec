#pragma once

#include "cases/case.h"

namespace warpcheck {

class XmlElement;

struct FlagSet {
  std::string name;
  std::string about;
  Strings flags;
  Strings code;  // the arguments that choose the GPU; {cc} stands for its capability
  Promise device = Promise::nothing;
  Promise host = Promise::values;
  bool control = false;  // tries every device value although it promises none, and none may pass
  bool is_default = false;
};

// The flag sets that the attribute names; none if it is left out.
Strings read_flag_set_names(const XmlElement &element, const char *attribute = "flags");
// The flag sets of all these files. A name may be defined once.
std::vector<FlagSet> read_flag_sets(const std::vector<fs::path> &files);
// The defaults for no name, and every one for "all".
std::vector<FlagSet> select_flag_sets(const std::vector<FlagSet> &known, const Strings &names);

}  // namespace warpcheck
