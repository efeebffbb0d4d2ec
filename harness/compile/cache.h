#pragma once

#include <functional>
#include <memory>

#include "base/files.h"
#include "base/text.h"

namespace warpcheck {

struct CacheEntry {
  Strings inputs;         // every file that the build read
  std::string signature;  // of those files
  Strings outputs;
  std::string output_hash;
  std::string built_in;
  Strings libraries;
};

// Finished builds, by a key of all that is known before building, and then by the files that the build read.
// Any number of runs may share it: an entry appears whole, and is removed only while no other run holds the cache.
class BuildCache {
 public:
  // WARPCHECK_CACHE, or else warpcheck's folder in the user's cache.
  static fs::path default_folder();
  // WARPCHECK_CACHE_MB, or else 4 GiB.
  static size_t default_limit();

  explicit BuildCache(const fs::path &folder = default_folder(), size_t limit = default_limit());
  // Removes the least recently used entries that pass the limit.
  ~BuildCache();
  BuildCache(const BuildCache &) = delete;
  BuildCache &operator=(const BuildCache &) = delete;

  const fs::path &folder() const { return folder_; }

  struct Hit {
    fs::path folder;
    CacheEntry entry;
  };
  std::optional<Hit> find(const std::string &key, const std::function<std::string(const Strings &)> &sign) const;
  // Copies the entry's outputs from `built`.
  Hit store(const std::string &key, CacheEntry entry, const fs::path &built) const;

 private:
  void trim_to_limit() const;

  fs::path folder_;
  size_t limit_;
  std::unique_ptr<FileLock> lock_;
};

}  // namespace warpcheck
