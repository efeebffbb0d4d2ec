#pragma once

#include "base/outcome.h"
#include "cases/flag_set.h"

namespace warpcheck {

// The same source and flags, linked as a plain executable, or as a shared object for a session to share.
enum class Form { executable, library };

struct Program {
  Outcome outcome = Outcome::pass;  // or build_error, timeout, or skipped
  std::string log;                  // the compiler's words; for a skip, the reason
  fs::path file;
  fs::path built_in;                // the folder that its debug info says the source is in
  std::vector<fs::path> libraries;  // shared libraries that it needs from beside it or from the toolkit

  bool built() const { return outcome == Outcome::pass; }
};

// A compiler or a bundle. `get` may be called from many threads.
class Programs {
 public:
  virtual ~Programs() = default;
  virtual Program get(const Case &subject, const FlagSet &flags, Form form) = 0;
};

}  // namespace warpcheck
