#pragma once

#include <sys/types.h>

namespace warpcheck {

// A process that removes warpcheck's temporary folders if it is killed before it can. Make it before any thread starts.
class Janitor {
 public:
  Janitor();
  ~Janitor();
  Janitor(const Janitor &) = delete;
  Janitor &operator=(const Janitor &) = delete;

  // The janitor waits until every copy of this descriptor is closed. -1 with no janitor.
  static int leash();

 private:
  pid_t process_;
};

}  // namespace warpcheck
