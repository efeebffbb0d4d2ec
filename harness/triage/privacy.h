#pragma once

#include "triage/failure.h"

namespace warpcheck {

// Takes the user's name, the host's name and the user's folders out of text that is to be sent away.
class Redactor {
 public:
  explicit Redactor(const Failure &failure);
  std::string operator()(std::string text) const;

 private:
  std::vector<std::pair<std::string, std::string>> secrets_;  // each with what stands for it
};

}  // namespace warpcheck
