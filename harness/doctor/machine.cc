#include "doctor/machine.h"

#include <sys/statvfs.h>
#include <unistd.h>

#include "base/error.h"

namespace warpcheck {
namespace {

// By trying, since permissions say nothing of a full disk, or to root.
bool takes_files(const fs::path &folder) {
  try {
    write_file(TempDir(folder) / "file", "content");
    return true;
  } catch (const Error &) {
    return false;
  }
}

fs::path blocked_debugger_file(const fs::path &tmpdir) {
  const fs::path folder = tmpdir / "cuda-dbg";
  const fs::path lock = folder / "cuda-gdb.lock";
  if (access(folder.c_str(), F_OK) != 0) return {};
  if (!takes_files(folder)) return tmpdir / "cuda-dbg";
  const bool locked_out = access(lock.c_str(), F_OK) == 0 && (!is_file(lock) || access(lock.c_str(), R_OK | W_OK) != 0);
  return locked_out ? lock : fs::path();
}

}  // namespace

void look_at_machine(Evidence &evidence, const Environment &user) {
  evidence.tmpdir = variable(user, "TMPDIR").empty() ? "/tmp" : variable(user, "TMPDIR");
  evidence.tmpdir_writable = takes_files(evidence.tmpdir);
  struct statvfs mount {};
  evidence.tmpdir_executable = statvfs(evidence.tmpdir.c_str(), &mount) != 0 || (mount.f_flag & ST_NOEXEC) == 0;
  evidence.blocked_debugger_file = blocked_debugger_file(evidence.tmpdir);

  evidence.ptrace_scope = to_number(read_head("/proc/sys/kernel/yama/ptrace_scope", 16).value_or("")).value_or(0);
  const std::string status = read_head("/proc/self/status", 65536).value_or("");
  evidence.traced = to_number(between(status, "\nTracerPid:", "\n")).value_or(0) != 0;
  evidence.seccomp = to_number(between(status, "\nSeccomp:", "\n")).value_or(0) != 0;
}

fs::path safe_temporary_folder(const Evidence &evidence) {
  const bool sound =
      evidence.tmpdir_writable && !has_unusual_characters(fs::weakly_canonical(fs::absolute(evidence.tmpdir)));
  if (sound) return evidence.tmpdir;
  for (const char *folder : {"/tmp", "/var/tmp", "/dev/shm"}) {
    if (takes_files(folder)) return folder;
  }
  return evidence.tmpdir;
}

bool has_unusual_characters(const fs::path &path) {
  return !std::ranges::all_of(path.string(), [](char c) {
    return (is_name_char(c) && (c & 0x80) == 0) || contains("/.-+", {&c, 1});
  });
}

}  // namespace warpcheck
