#pragma once

#include <chrono>
#include <memory>

#include "process/environment.h"

namespace warpcheck {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

inline Clock::time_point deadline_in(Seconds time) {
  return Clock::now() + std::chrono::duration_cast<Clock::duration>(time);
}

struct Command {
  Strings arguments;  // the first is the program, looked up on the PATH of `environment`
  Environment environment = current_environment();
  fs::path folder;             // where it runs; empty for here
  bool background = false;     // yields the processor to everything else
  size_t file_size_limit = 0;  // no file that it writes grows past this; 0 for no limit
};

struct Exit {
  int code = 0;
  int signal = 0;
  bool timed_out = false;

  bool ok() const { return code == 0 && signal == 0 && !timed_out; }
  // "exited with 1", "was killed by SIGSEGV" or "did not end in time".
  std::string text() const;
};

// A child process. All that it starts dies when it ends, when this object ends, or when warpcheck does.
// Its standard output and error come through one pipe.
class Child {
 public:
  enum class Read { line, closed, late };
  static constexpr size_t line_limit = 32 * mebibyte;

  explicit Child(const Command &command);
  ~Child();
  Child(const Child &) = delete;
  Child &operator=(const Child &) = delete;

  // Gives up quietly if the child does not read: the next read_line tells why.
  void write(std::string_view text, Clock::time_point deadline);
  void close_input();
  // Without its line feed. A line over the limit comes in pieces.
  Read read_line(std::string &line, Clock::time_point deadline);
  // Kills the child if it is still there at the deadline.
  Exit wait(Clock::time_point deadline);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

struct Finished {
  Exit exit;
  std::string output;  // the first 16 MiB
};

Finished run_command(const Command &command, Seconds timeout);

}  // namespace warpcheck
