#include "process/warden.h"

#include <dirent.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <cstring>

#include "base/text.h"
#include "process/janitor.h"

// This runs in the forked copy of a threaded process, so it takes no lock. Nor does it allocate, as opendir would:
// under ASan, another thread may have held the allocator's lock at the fork.
namespace warpcheck {
namespace {

template <typename Visit>
void for_each_number_in(const char *folder, Visit visit) {
  const int listing = open(folder, O_RDONLY | O_DIRECTORY);
  if (listing < 0) return;
  alignas(dirent64) std::array<char, 8192> block;
  for (long size = 0; (size = syscall(SYS_getdents64, listing, block.data(), block.size())) > 0;) {
    for (long offset = 0; offset < size;) {
      const auto *entry = reinterpret_cast<const dirent64 *>(block.data() + offset);
      if (const std::optional<int> number = to_number(entry->d_name)) visit(*number, listing);
      offset += entry->d_reclen;
    }
  }
  close(listing);
}

pid_t parent_of(pid_t process) {
  std::array<char, 512> text{};
  std::snprintf(text.data(), text.size(), "/proc/%d/stat", process);
  const int file = open(text.data(), O_RDONLY);
  const ssize_t size = read(file, text.data(), text.size() - 1);
  close(file);
  if (size <= 0) return 0;
  text[size] = '\0';
  const char *name_end = std::strrchr(text.data(), ')');  // "pid (name) state parent …"
  return name_end == nullptr ? 0 : static_cast<pid_t>(std::strtol(name_end + 4, nullptr, 10));
}

// Each death hands its children up to us, so this goes round until none is left. A process stuck in the driver cannot
// be reaped, so the rounds are counted.
void kill_descendants() {
  for (int round = 0; round < 2000; ++round) {
    pid_t reaped = 0;
    while ((reaped = waitpid(-1, nullptr, WNOHANG | __WALL)) > 0) continue;
    if (reaped < 0) return;
    for_each_number_in("/proc", [](pid_t process, int /*listing*/) {
      if (parent_of(process) == getpid()) kill(process, SIGKILL);
    });
    usleep(2000);
  }
}

[[noreturn]] void keep_watch(pid_t child, int lifeline, const sigset_t &signals) {
  prctl(PR_SET_NAME, "wc-warden");  // so that `killall -9 warpcheck` spares it
  // The leash is kept, so that the janitor sweeps only once nothing is left to write.
  for_each_number_in("/proc/self/fd", [&](int descriptor, int listing) {
    if (descriptor != lifeline && descriptor != listing && descriptor != Janitor::leash()) close(descriptor);
  });
  std::array<pollfd, 2> events = {{{lifeline, POLLIN, 0}, {signalfd(-1, &signals, 0), POLLIN, 0}}};
  int status = SIGKILL;
  while (waitpid(child, &status, WNOHANG) == 0) {
    poll(events.data(), events.size(), -1);
    signalfd_siginfo received{};
    if (events[0].revents != 0) break;
    if (read(events[1].fd, &received, sizeof received) > 0 && received.ssi_signo != SIGCHLD) break;
  }
  kill_descendants();
  if (WIFSIGNALED(status)) {
    sigset_t none;
    sigemptyset(&none);
    std::signal(WTERMSIG(status), SIG_DFL);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    kill(getpid(), WTERMSIG(status));
  }
  _exit(WEXITSTATUS(status));
}

}  // namespace

bool fork_under_warden(int lifeline) {
  sigset_t signals;
  sigset_t before;
  sigemptyset(&signals);
  for (const int number : {SIGCHLD, SIGTERM, SIGINT, SIGHUP}) sigaddset(&signals, number);
  sigprocmask(SIG_BLOCK, &signals, &before);
  setsid();
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  const pid_t child = fork();
  if (child > 0) keep_watch(child, lifeline, signals);
  setpgid(0, 0);  // so that `kill 0` in a script spares the warden
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  std::signal(SIGPIPE, SIG_DFL);
  std::signal(SIGXFSZ, SIG_DFL);
  sigprocmask(SIG_SETMASK, &before, nullptr);
  return child == 0;
}

}  // namespace warpcheck
