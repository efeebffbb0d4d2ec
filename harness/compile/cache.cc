#include "compile/cache.h"

#include "base/error.h"
#include "base/hash.h"
#include "base/json.h"

namespace warpcheck {

BOOST_DESCRIBE_STRUCT(CacheEntry, (), (inputs, signature, outputs, output_hash, built_in, libraries))

namespace {

std::string hash_outputs(const CacheEntry &entry, const fs::path &folder) {
  Strings hashes = {entry.built_in, join(entry.libraries, ":")};
  for (const std::string &name : entry.outputs) hashes.push_back(hash_file(folder / name));
  return hash_parts(hashes);
}

std::optional<CacheEntry> read_entry(const fs::path &folder) {
  try {
    auto entry = json::value_to<CacheEntry>(read_json(folder / "entry.json"));
    if (hash_outputs(entry, folder) == entry.output_hash) return entry;
  } catch (const std::exception &) {
    // A damaged entry is a miss.
  }
  return std::nullopt;
}

}  // namespace

fs::path BuildCache::default_folder() {
  const char *folder = std::getenv("WARPCHECK_CACHE");
  return folder != nullptr && *folder != '\0' ? fs::absolute(folder) : user_folder("XDG_CACHE_HOME", ".cache");
}

size_t BuildCache::default_limit() {
  const char *given = std::getenv("WARPCHECK_CACHE_MB");
  const std::optional<size_t> limit = given == nullptr ? 4096 : to_number<size_t>(given);
  if (!limit) fail("WARPCHECK_CACHE_MB is a whole number, not '{}'", given);
  return *limit * mebibyte;
}

BuildCache::BuildCache(const fs::path &folder, size_t limit) : limit_(limit) {
  std::error_code error;
  fs::create_directories(folder / "warpcheck-builds", error);
  if (error)
    fail("cannot make the build cache in {}: {}. WARPCHECK_CACHE names another folder.", folder.string(),
         error.message());
  folder_ = fs::canonical(folder);
  lock_ = std::make_unique<FileLock>(folder_ / "warpcheck.lock");
  lock_->wait_shared();
}

BuildCache::~BuildCache() {
  try {
    if (lock_->try_exclusive()) trim_to_limit();
  } catch (const std::exception &) {
    // The next run tries again.
  }
}

std::optional<BuildCache::Hit> BuildCache::find(const std::string &key,
                                                const std::function<std::string(const Strings &)> &sign) const {
  std::error_code ignored;
  for (const fs::path &folder : fs::directory_iterator(folder_ / "warpcheck-builds" / key, ignored)) {
    std::optional<CacheEntry> entry = read_entry(folder);
    if (!entry || sign(entry->inputs) != entry->signature) continue;
    fs::last_write_time(folder, fs::file_time_type::clock::now(), ignored);
    return Hit{folder, std::move(*entry)};
  }
  return std::nullopt;
}

// Each build gets a folder of its own, and entry.json is written last, so no run ever changes what another reads.
BuildCache::Hit BuildCache::store(const std::string &key, CacheEntry entry, const fs::path &built) const {
  const fs::path folder = folder_ / "warpcheck-builds" / key / hash_parts({built, entry.signature});
  fs::create_directories(folder);
  for (const std::string &name : entry.outputs) write_script(folder / name, read_file(built / name));
  entry.output_hash = hash_outputs(entry, built);
  write_file(folder / "entry.json", json::serialize(json::value_from(entry)));
  return {folder, std::move(entry)};
}

void BuildCache::trim_to_limit() const {
  std::vector<std::tuple<fs::file_time_type, size_t, fs::path>> entries;
  for (const fs::path &key : fs::directory_iterator(folder_ / "warpcheck-builds")) {
    for (const fs::directory_entry &folder : fs::directory_iterator(key)) {
      size_t size = 0;
      for (const fs::directory_entry &file : fs::directory_iterator(folder)) size += file.file_size();
      entries.emplace_back(folder.last_write_time(), size, folder.path());
    }
  }
  std::ranges::sort(entries, std::greater());
  size_t total = 0;
  for (const auto &[used, size, folder] : entries) {
    if ((total += size) <= limit_) continue;
    fs::remove_all(folder);
    if (fs::is_empty(folder.parent_path())) fs::remove(folder.parent_path());
  }
}

}  // namespace warpcheck
