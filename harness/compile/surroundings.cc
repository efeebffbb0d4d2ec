#include "compile/surroundings.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace warpcheck {
namespace {

fs::path copy_sources(const Case &subject, const fs::path &folder) {
  // Deep enough that a header named through ".." is copied inside the scratch folder too.
  fs::path copy = folder.parent_path() / subject.folder().relative_path().parent_path() / folder.filename();
  for (const fs::path &file : subject.files) {
    write_file((copy / file.lexically_relative(subject.folder())).lexically_normal(), read_file(file));
  }
  return copy;
}

fs::path wrap_host_compiler(const Toolchain &toolchain, const fs::path &folder, int version) {
  fs::path real = toolchain.identity.host_compiler.path;
  if (real.filename() == "gcc") real.replace_filename("g++");
  const std::string claim =
      version == 0 ? "" : fmt::format(" -U__GNUC__ -D__GNUC__={0} -U__clang_major__ -D__clang_major__={0}", version);
  write_script(folder / "g++", fmt::format("#!/bin/sh\nexec {}{} \"$@\"\n", shell_quote(real.string()), claim));
  return folder / "g++";
}

}  // namespace

Workshop set_up_workshop(const Case &subject, const Toolchain &toolchain, const fs::path &scratch) {
  const Surroundings &around = subject.build.surroundings;
  Workshop workshop{toolchain.build_environment, subject.folder(), toolchain.paths.host_compiler};

  const fs::path tmpdir = scratch / "tmp" / around.tmpdir;
  fs::create_directories(tmpdir);
  // Permissions do not stop root, but nobody can make a file under /proc.
  workshop.environment["TMPDIR"] = around.tmpdir_writable ? tmpdir : fs::path("/proc") / around.tmpdir;

  int made = 0;
  for (const auto &[entry, repeat] : around.path_entries) {
    for (int copy = 0; copy < repeat; ++copy) {
      const fs::path folder = scratch / std::to_string(made++) / entry;
      fs::create_directories(folder);
      prepend_folder(workshop.environment, "PATH", folder);
    }
  }
  if (!around.source_folder.empty())
    workshop.sources_in = copy_sources(subject, scratch / "src" / around.source_folder);
  if (!around.host_folder.empty()) {
    workshop.host_compiler = wrap_host_compiler(toolchain, scratch / "host" / around.host_folder, around.host_version);
  }
  return workshop;
}

std::string surroundings_key(const Surroundings &around) {
  return fmt::format("{}", std::tie(around.path_entries, around.tmpdir, around.tmpdir_writable, around.source_folder,
                                    around.host_folder, around.host_version));
}

}  // namespace warpcheck
