#pragma once

#include <map>
#include <mutex>
#include <set>

#include "base/files.h"
#include "base/text.h"

// What a build read, and whether it would read the same again.
namespace warpcheck {

// The prerequisites in a make rule, as nvcc -MD writes it.
Strings prerequisites(std::string_view rule);

// Writes a finished source, unless it is there already. It is dated back, since the cache keeps no build of a file that
// may still be changing.
void write_source_file(const fs::path &file, std::string_view text);

class InputSigner {
 public:
  explicit InputSigner(const std::vector<fs::path> &system_folders);

  // Changes when a header or a library is added to a system folder, or taken from one.
  const std::string &system_signature() const { return system_signature_; }
  // Changes when an input does, or when a new file in `own_folders` or a system folder could be found in its place.
  std::string sign(const Strings &inputs, const Strings &own_folders);
  // False where the inputs do not decide the result, as with __TIME__, or where one was written after `started`.
  bool decide_the_build(const Strings &inputs, fs::file_time_type started) const;

 private:
  const std::set<std::string, std::less<>> &listing(const std::string &folder);

  Strings system_folders_;
  std::string system_signature_;
  std::mutex mutex_;
  std::map<std::string, std::set<std::string, std::less<>>> listings_;
};

}  // namespace warpcheck
