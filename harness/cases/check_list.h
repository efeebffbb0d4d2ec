#pragma once

#include "cases/source.h"
#include "cases/xml.h"

namespace warpcheck {

// Gathers a case's checks, and reads the attributes that many kinds of check have in common.
class CheckList {
 public:
  CheckList(Case &subject, const Sources &sources) : case_(subject), sources_(sources) {}

  // Gives the check its id, of which `detail` is the last part, and refuses one that is there already.
  void add(const XmlElement &element, Check check, std::string_view detail = "");
  size_t new_trial(Trial trial);

  std::string label(const XmlElement &element, const std::string &name);
  Strings labels(const XmlElement &element, std::string_view attribute);

  // The steps that lead to the checks now being read, a letter each. They are part of those checks' ids.
  std::string steps_taken;

 private:
  Case &case_;
  const Sources &sources_;
  std::map<std::string, int> id_lines_;
};

std::string read_expression(const XmlElement &element, std::string_view attribute);
// The attribute's text, once it is known to be a value that something could differ from.
std::string read_expected_value(const XmlElement &element, std::string_view attribute);
Dim3 read_dim3(const XmlElement &element, std::string_view attribute, const Dim3 &otherwise, std::uint32_t rest = 0);
// `place`, changed by the element's block, thread and hit.
Place read_focus(const XmlElement &element, Place place);

}  // namespace warpcheck
