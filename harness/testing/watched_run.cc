#include "testing/watched_run.h"

#include <csignal>
#include <thread>

namespace warpcheck {
namespace {

Command watching_shell(const Sandbox &box, const fs::path &folder, const Strings &arguments) {
  // Without job control, a shell has its background jobs ignore SIGINT.
  const char *script = R"(set -m; mkdir "$0/tmp"; TMPDIR=$0/tmp "$@" >"$0/log" 2>&1 &
                          echo $!; wait $! 2>/dev/null; echo "status $?"; read -r)";
  Command command{{"bash", "-c", script, folder, warpcheck_binary()}, box.environment, box.path()};
  command.arguments.insert(command.arguments.end(), arguments.begin(), arguments.end());
  return command;
}

}  // namespace

WatchedRun::WatchedRun(const Sandbox &box, const Strings &arguments)
    : shell_(watching_shell(box, folder_.path(), arguments)) {
  shell_.read_line(pid_, deadline_in(Seconds(60)));
}

void WatchedRun::signal(int number) const { kill(-to_number(pid_).value(), number); }

Strings WatchedRun::leftovers() const {
  Strings found;
  for (const fs::path &file : fs::directory_iterator(folder_ / "tmp")) found.push_back(file);
  for (const fs::path &process : fs::directory_iterator("/proc")) {
    if (contains(read_head(process / "environ", mebibyte).value_or(""), "TMPDIR=" + (folder_ / "tmp").string()))
      found.push_back(read_head(process / "cmdline", 200).value_or(""));
  }
  return found;
}

Finished WatchedRun::finish() {
  [[maybe_unused]] size_t peak_kib = 0;
  std::string line;
  EXPECT_TRUE(eventually([&] {
    const std::string status = read_head("/proc/" + pid_ + "/status", 8192).value_or("");
    peak_kib = std::max(peak_kib, to_number<size_t>(between(status, "VmHWM:", "kB")).value_or(0));
    return shell_.read_line(line, deadline_in(Seconds(0.005))) == Child::Read::line && line.starts_with("status ");
  }));
#ifndef __SANITIZE_ADDRESS__
  EXPECT_LT(peak_kib, 400U * 1024);
#endif
  const int code = to_number(line.substr(line.find(' ') + 1)).value_or(-1);
  // After SIGKILL, others tidy up.
  if (code == 128 + SIGKILL) eventually([&] { return leftovers().empty(); });
  EXPECT_THAT(leftovers(), IsEmpty());
  return {{code}, read_file(folder_ / "log")};
}

bool eventually(const std::function<bool()> &holds) {
  for (const Clock::time_point deadline = deadline_in(Seconds(120)); Clock::now() < deadline;) {
    if (holds()) return true;
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  return false;
}

}  // namespace warpcheck
