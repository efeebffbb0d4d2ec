#include "base/files.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <cstring>
#include <fstream>
#include <mutex>

#include "base/error.h"
#include "base/scratch.h"

namespace warpcheck {

std::optional<std::string> read_head(const fs::path &path, size_t limit) {
  std::ifstream stream(path, std::ios::binary);
  if (!stream) return std::nullopt;
  std::string content;
  std::error_code unknown;
  if (const size_t size = fs::file_size(path, unknown); !unknown) content.reserve(std::min(size, limit));
  std::array<char, 65536> block;
  while (stream && content.size() < limit) {
    stream.read(block.data(), static_cast<std::streamsize>(std::min(block.size(), limit - content.size())));
    content.append(block.data(), stream.gcount());
  }
  return content;
}

std::string read_file(const fs::path &path, size_t limit) {
  if (!is_file(path)) fail("{}: no such file", display_path(path));
  if (fs::file_size(path) > limit) fail("{}: larger than the limit of {} MiB", display_path(path), limit / mebibyte);
  std::optional<std::string> content = read_head(path, limit);
  if (!content) fail("{}: cannot be read: {}", display_path(path), std::strerror(errno));
  return std::move(*content);
}

void write_file(const fs::path &path, std::string_view content) {
  std::error_code error;
  if (path.has_parent_path()) fs::create_directories(path.parent_path(), error);
  if (error) fail("{}: cannot be written: {}", display_path(path), error.message());
  // glibc 2.28 has no gettid().
  const fs::path draft = fmt::format("{}.{}.part", path.string(), syscall(SYS_gettid));
  std::ofstream stream(draft, std::ios::binary);
  stream.write(content.data(), static_cast<std::streamsize>(content.size()));
  stream.close();
  if (!stream || std::rename(draft.c_str(), path.c_str()) != 0) {
    const int cause = errno;
    fs::remove(draft, error);
    fail("{}: cannot be written: {}", display_path(path), std::strerror(cause));
  }
}

std::shared_mutex &starting_children() {
  static std::shared_mutex mutex;
  return mutex;
}

void write_script(const fs::path &path, std::string_view content) {
  const std::lock_guard lock(starting_children());
  write_file(path, content);
  fs::permissions(path, fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec, fs::perm_options::add);
}

bool is_file(const fs::path &path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored);
}

bool is_inside(const fs::path &path, const fs::path &folder) {
  const fs::path relative = path.lexically_normal().lexically_relative(folder.lexically_normal());
  return !relative.empty() && *relative.begin() != "..";
}

std::string display_path(const fs::path &path) {
  static const fs::path here = fs::current_path();
  return (is_inside(path, here) ? path.lexically_relative(here) : path).string();
}

fs::path user_folder(const char *variable, const char *below_home) {
  if (const char *base = std::getenv(variable); base != nullptr && *base == '/') return fs::path(base) / "warpcheck";
  const char *home = std::getenv("HOME");
  if (home == nullptr || *home == '\0') fail("neither HOME nor {} is set", variable);
  return fs::absolute(home) / below_home / "warpcheck";
}

TempDir::TempDir(const fs::path &parent) {
  std::string name = (parent / (scratch_prefix() + "XXXXXX")).string();
  if (mkdtemp(name.data()) == nullptr) {
    fail("cannot make a temporary folder in {}: {}", parent.string(), std::strerror(errno));
  }
  path_ = fs::canonical(name);
}

TempDir::~TempDir() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

// Opened without O_CREAT first: in /tmp, Linux refuses that flag on another user's file.
FileLock::FileLock(const fs::path &path) : descriptor_(open(path.c_str(), O_RDWR | O_CLOEXEC | O_NOFOLLOW)) {
  if (descriptor_ >= 0) return;
  descriptor_ = open(path.c_str(), O_RDWR | O_CLOEXEC | O_NOFOLLOW | O_CREAT, 0666);
  if (descriptor_ < 0) fail("{}: cannot be locked: {}", path.string(), std::strerror(errno));
  fchmod(descriptor_, 0666);
}

// Unlocked by name, since a child between fork and exec may still hold a copy of the descriptor.
FileLock::~FileLock() {
  flock(descriptor_, LOCK_UN);
  close(descriptor_);
}

bool FileLock::try_exclusive() const { return flock(descriptor_, LOCK_EX | LOCK_NB) == 0; }

void FileLock::wait_shared() const { flock(descriptor_, LOCK_SH); }

}  // namespace warpcheck
