#pragma once

#include "observe/observation.h"

// Which jobs may share a process, and with which others.
namespace warpcheck {

bool can_share(const Job &job);

// The jobs of one shared session.
class Company {
 public:
  // False, and no change, where one of the job's names or files could be taken for a member's, or the other way round.
  bool admit(const Job &job);

 private:
  std::set<std::string> globals_;
  std::set<std::string> relied_on_;
  std::set<fs::path> files_;
};

}  // namespace warpcheck
