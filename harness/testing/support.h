#pragma once

#include <gmock/gmock.h>

#include <ostream>

#include "base/error.h"
#include "process/child.h"
#include "results/results.h"

namespace warpcheck {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

// The checkout.
fs::path project_root();
fs::path warpcheck_binary();

// A folder of a test's own, in which it runs the real binary.
class Sandbox {
 public:
  // `content` goes to `name` below the folder. Returns the whole path.
  fs::path write(const fs::path &name, std::string_view content) const;
  fs::path script(const fs::path &name, std::string_view body) const;
  fs::path operator/(const fs::path &name) const { return folder_ / name; }
  const fs::path &path() const { return folder_.path(); }

  Finished warpcheck(Strings arguments) const;
  // What the last `run` wrote to the default --out, or to `out`.
  Results results(const fs::path &out = "warpcheck-results") const;

  // All tests share one build cache, beside the test binary, and see no GPU.
  Environment environment = test_environment();

 private:
  static Environment test_environment();
  TempDir folder_;
};

// The result of one check; the test fails unless there is exactly one.
Result result_for(const Results &results, std::string_view case_name, std::string_view check);

// The message of the Error that `work` throws; empty if it throws none.
template <typename Work>
std::string error_from(Work work) {
  try {
    work();
  } catch (const Error &error) {
    return error.what();
  }
  return "";
}

inline std::ostream &operator<<(std::ostream &out, Outcome outcome) { return out << name_of(outcome); }
inline std::ostream &operator<<(std::ostream &out, Status status) { return out << name_of(status); }

}  // namespace warpcheck
