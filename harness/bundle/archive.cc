#include "bundle/archive.h"

#include <archive.h>
#include <archive_entry.h>
#include <zstd.h>

#include <cstring>
#include <fstream>
#include <memory>

#include "base/error.h"
#include "process/interrupt.h"

namespace warpcheck {
namespace {

constexpr size_t unpacked_limit = 32768 * mebibyte;
constexpr size_t entry_limit = 200'000;

// Every program holds its own copy of the CUDA runtime. Only zstd's long-range matching finds those, and
// libarchive's own zstd filter cannot turn it on.
class Compressor {
 public:
  explicit Compressor(const fs::path &path) : stream_(path, std::ios::binary) {
    ZSTD_CCtx_setParameter(context_.get(), ZSTD_c_compressionLevel, 19);
    ZSTD_CCtx_setParameter(context_.get(), ZSTD_c_enableLongDistanceMatching, 1);
    ZSTD_CCtx_setParameter(context_.get(), ZSTD_c_windowLog, 26);
    ZSTD_CCtx_setParameter(context_.get(), ZSTD_c_checksumFlag, 1);
  }

  bool put(const void *data, size_t size, ZSTD_EndDirective directive) {
    ZSTD_inBuffer input{data, size, 0};
    for (size_t pending = 1; input.pos < size || (directive == ZSTD_e_end && pending > 0);) {
      ZSTD_outBuffer output{block_.data(), block_.size(), 0};
      pending = ZSTD_compressStream2(context_.get(), &output, &input, directive);
      if (ZSTD_isError(pending) != 0) return false;
      stream_.write(block_.data(), static_cast<std::streamsize>(output.pos));
    }
    return directive == ZSTD_e_end ? stream_.flush().good() : stream_.good();
  }

 private:
  std::ofstream stream_;
  std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context_{ZSTD_createCCtx(), ZSTD_freeCCtx};
  std::vector<char> block_ = std::vector<char>(ZSTD_CStreamOutSize());
};

bool add_file(archive *writer, const std::string &name, const fs::path &path) {
  const std::string content = read_file(path);
  const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(), archive_entry_free);
  archive_entry_set_pathname(entry.get(), name.c_str());
  archive_entry_set_size(entry.get(), static_cast<la_int64_t>(content.size()));
  archive_entry_set_filetype(entry.get(), AE_IFREG);
  archive_entry_set_perm(entry.get(),
                         (fs::status(path).permissions() & fs::perms::owner_exec) == fs::perms::none ? 0644 : 0755);
  return archive_write_header(writer, entry.get()) >= ARCHIVE_WARN &&
         archive_write_data(writer, content.data(), content.size()) >= 0;
}

}  // namespace

void write_archive(const fs::path &archive_path, const std::vector<std::pair<std::string, fs::path>> &files) {
  const fs::path folder = fs::absolute(archive_path).parent_path();
  fs::create_directories(folder);
  const TempDir draft(folder);
  Compressor compressor(draft / "archive");
  const std::unique_ptr<archive, decltype(&archive_write_free)> writer(archive_write_new(), archive_write_free);
  archive_write_set_format_gnutar(writer.get());
  const auto compress = [](archive * /*unused*/, void *self, const void *data, size_t size) -> la_ssize_t {
    return static_cast<Compressor *>(self)->put(data, size, ZSTD_e_continue) ? static_cast<la_ssize_t>(size) : -1;
  };
  bool good = archive_write_open(writer.get(), &compressor, nullptr, compress, nullptr) == ARCHIVE_OK;
  for (const auto &[name, path] : files) {
    throw_if_interrupted();
    good = good && add_file(writer.get(), name, path);
  }
  if (!good || archive_write_close(writer.get()) != ARCHIVE_OK || !compressor.put(nullptr, 0, ZSTD_e_end)) {
    fail("{}: cannot be written: {}", archive_path.string(), std::strerror(errno));
  }
  fs::rename(draft / "archive", archive_path);
}

void unpack_archive(const fs::path &archive_path, const fs::path &folder) {
  if (!is_file(archive_path)) fail("{}: no such file", archive_path.string());
  const std::unique_ptr<archive, decltype(&archive_read_free)> reader(archive_read_new(), archive_read_free);
  const auto refuse = [&](const char *cause) {
    fail("{} is damaged, or is not a bundle: {}", archive_path.string(), cause == nullptr ? "it ends early" : cause);
  };
  archive_read_support_format_tar(reader.get());
  archive_read_support_filter_zstd(reader.get());
  if (archive_read_open_filename(reader.get(), archive_path.c_str(), mebibyte) != ARCHIVE_OK)
    refuse(archive_error_string(reader.get()));
  size_t total = 0;
  archive_entry *entry = nullptr;
  for (size_t count = 0;; ++count) {
    throw_if_interrupted();
    const int status = archive_read_next_header(reader.get(), &entry);
    if (status == ARCHIVE_EOF) return;
    if (status < ARCHIVE_WARN || archive_entry_pathname(entry) == nullptr) refuse(archive_error_string(reader.get()));
    const fs::path path = (folder / archive_entry_pathname(entry)).lexically_normal();
    if (archive_entry_filetype(entry) == AE_IFDIR) continue;
    if (archive_entry_filetype(entry) != AE_IFREG || archive_entry_hardlink(entry) != nullptr)
      refuse("it holds a link or a device");
    if (!is_inside(path, folder) || path == folder) refuse("it names a file outside its folder");
    const auto size = static_cast<size_t>(archive_entry_size(entry));
    if (size > 2048 * mebibyte || (total += size) > unpacked_limit || count > entry_limit) {
      refuse("it passes the limit of 2 GiB a file, 32 GiB in all, or 200,000 files");
    }
    std::string content(size, '\0');
    if (archive_read_data(reader.get(), content.data(), size) != static_cast<la_ssize_t>(size))
      refuse(archive_error_string(reader.get()));
    ((archive_entry_perm(entry) & 0100) != 0 ? write_script : write_file)(path, content);
  }
}

}  // namespace warpcheck
