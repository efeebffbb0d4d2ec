#pragma once

#include <filesystem>
#include <optional>
#include <shared_mutex>
#include <string>
#include <string_view>

namespace warpcheck {

namespace fs = std::filesystem;

constexpr size_t mebibyte = size_t{1} << 20;

// Fails for a file that is absent, unreadable or larger than `limit`.
std::string read_file(const fs::path &path, size_t limit = 4096 * mebibyte);
// The first `limit` bytes; nothing where the file cannot be opened.
std::optional<std::string> read_head(const fs::path &path, size_t limit);
// Replaces the file whole or not at all, and makes its folder.
void write_file(const fs::path &path, std::string_view content);
void write_script(const fs::path &path, std::string_view content);
// Linux will not run a file that is open for writing, even in a child that another thread has forked but not yet
// started. So a child is started with this held shared, and write_script holds it alone.
std::shared_mutex &starting_children();

bool is_file(const fs::path &path);
bool is_inside(const fs::path &path, const fs::path &folder);
// Relative to the current folder if it lies below it.
std::string display_path(const fs::path &path);
// warpcheck's folder under an XDG base directory, such as ("XDG_CACHE_HOME", ".cache").
fs::path user_folder(const char *variable, const char *below_home);

// A new private folder, removed with all that it holds.
class TempDir {
 public:
  explicit TempDir(const fs::path &parent = fs::temp_directory_path());
  ~TempDir();
  TempDir(const TempDir &) = delete;
  TempDir &operator=(const TempDir &) = delete;

  const fs::path &path() const { return path_; }
  fs::path operator/(const fs::path &name) const { return path_ / name; }

 private:
  fs::path path_;
};

// An advisory lock, held between threads as well as processes, and let go when this object or the process ends.
class FileLock {
 public:
  explicit FileLock(const fs::path &path);
  ~FileLock();
  FileLock(const FileLock &) = delete;
  FileLock &operator=(const FileLock &) = delete;

  bool try_exclusive() const;
  void wait_shared() const;

 private:
  int descriptor_;
};

}  // namespace warpcheck
