#include "process/janitor.h"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstring>

#include "base/error.h"
#include "base/files.h"
#include "base/scratch.h"

namespace warpcheck {
namespace {

int janitor_leash = -1;

[[noreturn]] void sweep_when_let_go(int leash, const std::string &prefix) {
  setsid();
  prctl(PR_SET_NAME, "wc-janitor");  // so that `killall -9 warpcheck` spares it
  for (const int number : {SIGINT, SIGTERM, SIGHUP}) std::signal(number, SIG_IGN);
  char dismissed = 0;
  if (read(leash, &dismissed, 1) == 1) _exit(0);
  std::error_code error;
  for (fs::directory_iterator entry(fs::temp_directory_path(error), error), end; entry != end; entry.increment(error)) {
    if (entry->path().filename().string().starts_with(prefix)) fs::remove_all(*entry, error);
  }
  _exit(0);
}

}  // namespace

Janitor::Janitor() {
  const std::string &prefix = scratch_prefix();
  std::array<int, 2> ends{};
  process_ = pipe2(ends.data(), O_CLOEXEC) == 0 ? fork() : -1;
  if (process_ < 0) fail("cannot start a process: {}", std::strerror(errno));
  close(ends[process_ == 0 ? 1 : 0]);
  if (process_ == 0) sweep_when_let_go(ends[0], prefix);
  janitor_leash = ends[1];
}

Janitor::~Janitor() {
  if (write(janitor_leash, "\n", 1) == 1) waitpid(process_, nullptr, 0);
  close(std::exchange(janitor_leash, -1));
}

int Janitor::leash() { return janitor_leash; }

}  // namespace warpcheck
