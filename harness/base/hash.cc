#include "base/hash.h"

#include <fmt/format.h>
#include <sys/stat.h>
#include <xxhash.h>

#include <fstream>
#include <map>
#include <memory>
#include <mutex>

namespace warpcheck {
namespace {

std::string hex(XXH128_hash_t hash) { return fmt::format("{:016x}{:016x}", hash.high64, hash.low64); }

std::string hash_stream(std::istream &stream) {
  const std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> state(XXH3_createState(), XXH3_freeState);
  XXH3_128bits_reset(state.get());
  std::array<char, 65536> block;
  while (stream) {
    stream.read(block.data(), block.size());
    XXH3_128bits_update(state.get(), block.data(), stream.gcount());
  }
  return hex(XXH3_128bits_digest(state.get()));
}

}  // namespace

std::string hash_text(std::string_view text) { return hex(XXH3_128bits(text.data(), text.size())); }

std::string hash_parts(const Strings &parts) {
  std::string all;
  for (const std::string &part : parts) all += fmt::format("{}:{}", part.size(), part);
  return hash_text(all);
}

std::string hash_file(const fs::path &path) {
  struct stat status {};
  if (stat(path.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) return "absent";
  using Identity = std::tuple<dev_t, ino_t, off_t, time_t, long>;
  const Identity identity{status.st_dev, status.st_ino, status.st_size, status.st_ctim.tv_sec, status.st_ctim.tv_nsec};
  static std::mutex mutex;
  static std::map<Identity, std::string> remembered;
  {
    const std::lock_guard lock(mutex);
    if (const auto found = remembered.find(identity); found != remembered.end()) return found->second;
  }
  std::ifstream stream(path, std::ios::binary);
  std::string hash = hash_stream(stream);
  // File times are coarse, so a file changed just now may change again without showing it.
  if (std::time(nullptr) - status.st_ctim.tv_sec > 2) {
    const std::lock_guard lock(mutex);
    remembered.emplace(identity, hash);
  }
  return hash;
}

std::uint64_t stable_number(std::string_view text) { return XXH3_64bits(text.data(), text.size()); }

}  // namespace warpcheck
