#pragma once

#include <functional>

#include "cases/case.h"
#include "run/options.h"

namespace warpcheck {

// What the program itself says to one check in the XML.
struct Confirmation {
  enum class Kind { confirmed, contradicted, not_verifiable };
  Kind kind = Kind::not_verifiable;
  std::string detail;  // what the program reported, or the reason
  std::string case_name;
  fs::path xml;
  Check check;
};

std::string_view name_of(Confirmation::Kind kind);

// Judges what a witness said to a <value>, a <pointee> or a <type>. The second is a Confirmation's detail.
std::pair<Confirmation::Kind, std::string> weigh_answer(const Case &subject, const Check &check,
                                                        const std::string &text);

using VerifyProgress = std::function<void(size_t done, size_t count)>;

// Every <value>, <pointee>, <type> and <output> of the selected cases, in their order.
// With `build_only` nothing runs, no GPU is needed, and only the checks that could not be verified are returned.
std::vector<Confirmation> verify_cases(RunOptions options, bool build_only, const VerifyProgress &progress);

}  // namespace warpcheck
