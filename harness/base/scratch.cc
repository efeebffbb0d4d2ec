#include "base/scratch.h"

#include <random>

#include "base/error.h"
#include "base/files.h"

namespace warpcheck {

// Not the process id, which containers that share /tmp may have in common.
const std::string &scratch_prefix() {
  static const std::string prefix = fmt::format("warpcheck-{:08x}", std::random_device()());
  return prefix;
}

void require_scratch_room() {
  const fs::path folder = fs::temp_directory_path();
  const fs::space_info room = fs::space(folder);
  // Some file systems give no figures.
  if (room.capacity == 0 || room.available >= 32 * mebibyte) return;
  fail("the disk is full: {} has {} MiB left, so no failure can be trusted. TMPDIR names another folder.",
       folder.string(), room.available / mebibyte);
}

}  // namespace warpcheck
