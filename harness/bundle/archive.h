#pragma once

#include <vector>

#include "base/files.h"

// A tar file compressed with zstd, which `tar --zstd -tf` lists.
namespace warpcheck {

// `files` maps each name in the archive to the file to put there. The archive appears whole or not at all.
void write_archive(const fs::path &archive, const std::vector<std::pair<std::string, fs::path>> &files);

// Unpacks into an empty folder. Fails for a damaged archive, and for any entry but a plain file below that folder.
void unpack_archive(const fs::path &archive, const fs::path &folder);

}  // namespace warpcheck
