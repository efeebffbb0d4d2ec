#include "toolchain/store.h"

#include <thread>

#include "base/error.h"
#include "base/text.h"
#include "process/interrupt.h"
#include "toolchain/saved.h"

namespace warpcheck {
namespace {

fs::path unfinished_mark(const fs::path &folder) {
  return folder.parent_path() / ("." + folder.filename().string() + ".unfinished");
}

// Keeps other changes to the store out for as long as it lives.
class StoreTurn {
 public:
  StoreTurn() : lock_(lock_file()) {
    while (!lock_.try_exclusive()) {
      throw_if_interrupted();
      std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
  }

 private:
  static fs::path lock_file() {
    fs::create_directories(toolchains_folder());
    return toolchains_folder().string() + ".lock";
  }

  FileLock lock_;
};

// Names match in any letter case, as they do for --toolchain.
fs::path stored_folder(const std::string &name) {
  const auto allowed = [](char c) { return is_name_char(c) || c == '.' || c == '-' || c == '+'; };
  if (name.empty() || name.size() > 64 || !is_name_char(name.front()) || !std::ranges::all_of(name, allowed)) {
    fail("'{}' cannot name a toolchain: use up to 64 letters, digits and _ . - +, and start with a letter or a digit",
         name);
  }
  std::error_code absent;
  for (const fs::path &folder : fs::directory_iterator(toolchains_folder(), absent)) {
    if (lower(folder.filename().string()) == lower(name)) return folder;
  }
  return toolchains_folder() / name;
}

void discard(const fs::path &folder) {
  write_file(unfinished_mark(folder), "");
  fs::remove_all(folder);
  fs::remove(unfinished_mark(folder));
}

}  // namespace

fs::path toolchains_folder() { return user_folder("XDG_DATA_HOME", ".local/share") / "toolchains"; }

bool is_unfinished(const fs::path &folder) { return is_file(unfinished_mark(folder)); }

// A conda environment holds its own path, so it cannot be made elsewhere and renamed.
bool store_toolchain(const std::string &name, const std::function<void(const fs::path &)> &fill) {
  const StoreTurn turn;
  const fs::path folder = stored_folder(name);
  if (is_unfinished(folder)) discard(folder);
  if (fs::exists(fs::symlink_status(folder))) return false;
  write_file(unfinished_mark(folder), "");
  try {
    fill(folder);
  } catch (...) {
    discard(folder);
    throw;
  }
  fs::remove(unfinished_mark(folder));
  return true;
}

void remove_toolchain(const std::string &name) {
  const StoreTurn turn;
  const fs::path folder = stored_folder(name);
  if (!fs::exists(fs::symlink_status(folder))) {
    fail("no added toolchain is called '{}'. Only those that `warpcheck toolchains add` made can be removed.", name);
  }
  if (!fs::is_symlink(folder) && !is_unfinished(folder) && !is_saved_toolchain(folder) &&
      !fs::exists(folder / "conda-meta")) {
    fail("warpcheck did not make {}, and leaves it alone", folder.string());
  }
  discard(folder);
}

}  // namespace warpcheck
