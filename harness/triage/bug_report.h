#pragma once

#include "triage/case_copy.h"

namespace warpcheck {

// What was found out about a failure.
struct Dossier {
  CaseCopy copy;
  std::string transcript;  // of reproduce.sh
  std::string own_word;    // what the program itself says of the right value
  std::string newest;      // what the newest toolchain at hand does
  bool reduced = false;
  bool has_core = false;
};

// "Known as ID: …", or that it is not.
std::string known_text(const Failure &failure);

std::string bug_markdown(const Failure &failure, const Dossier &dossier);

}  // namespace warpcheck
