#pragma once

#include "doctor/evidence.h"

// From what was seen to what it means. Nothing here runs a tool or reads a file.
namespace warpcheck {

struct Diagnosis {
  std::string cause;
  std::string remedy;
};

// For evidence in which a link failed.
Diagnosis diagnose(const Evidence &evidence);
// For evidence in which none did: what may still get in the way.
std::vector<Diagnosis> warnings(const Evidence &evidence);

// The parts of `diagnose` that its two files share.
Diagnosis diagnose_build(const Evidence &evidence);
// What narrowing found, as one sentence about `tool`. `known` is what the tool's words tell, if anything.
Diagnosis blame_variables(const Evidence &evidence, std::string_view tool, const std::optional<Diagnosis> &known);
bool says(const Evidence &evidence, std::initializer_list<std::string_view> any_of);

}  // namespace warpcheck
