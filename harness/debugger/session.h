#pragma once

#include "base/coordinates.h"
#include "debugger/connection.h"

namespace warpcheck {

struct Frame {
  std::string function;
  fs::path file;  // empty where there is no line information
  int line = 0;
  std::uint64_t address = 0;
  std::optional<Focus> focus;  // on the device only
};

struct Stop {
  enum class Kind {
    paused,  // at a breakpoint, or after a step
    signal,
    exited,
    killed,
    failed,  // the debugger could not run the program
  };
  Kind kind = Kind::failed;
  Frame frame;
  std::string detail;  // the signal, the exit code or the error, in words
  std::optional<std::string> returned;
};

// The debugger's text, or its error message.
struct Answer {
  bool ok = false;
  std::string text;
};

struct Launch {
  std::string kernel;
  Dim3 grid{};
  Dim3 block{};
};

enum class Move { run, onward, next, step, finish };

// One cuda-gdb. Every call may throw DebuggerLost.
class Session {
 public:
  Session(std::unique_ptr<Wire> wire, const fs::path &transcript) : connection_(std::move(wire), transcript) {}

  Connection &connection() { return connection_; }
  size_t resumes() const { return resumes_; }

  // Turns off all that would shorten, guess, remember or change a value.
  void configure();
  // A command as a user would type it.
  Answer console(const std::string &command);
  Answer load(const fs::path &program);
  Answer open_core(const fs::path &core);
  void substitute_path(const fs::path &from, const fs::path &to);

  // Each answers with the breakpoint's number.
  Answer break_at_line(const fs::path &file, int line, const std::string &condition = "");
  Answer break_at_function(const std::string &function, const std::string &condition = "");
  Answer watch(const std::string &expression);
  void remove_breakpoint(const std::string &number);
  std::vector<std::uint64_t> breakpoint_addresses(const std::string &number);

  Stop resume(Move move);
  // To leave a breakpoint, cuda-gdb lifts it and steps the lane that had the focus before the last switch. If that lane
  // is diverged, the others run through their further hits meanwhile. This prevents that for the next resume.
  void leave_diverged_lanes_alone() { spare_diverged_ = true; }

  // Nothing where that thread does not exist just now.
  std::optional<Frame> switch_focus(const Focus &focus);
  // To the host thread that the last stop named.
  void return_to_host();
  std::optional<Focus> focus();
  bool select_frame(int level);
  // The locals and arguments of the selected frame, but for those that are constants. Reads no value.
  const Strings &variable_names();
  // `error` gets the debugger's words where the answer is nothing.
  std::optional<std::vector<Frame>> backtrace(std::string &error);

  std::optional<Launch> launch(std::string &error);
  std::optional<std::uint64_t> live_threads(std::string &error);
  // A bit for each active lane in the focused warp; `in_focus` gets the bit of the focused thread.
  std::optional<std::uint32_t> active_lanes(std::string &error, std::uint32_t *in_focus = nullptr);
  // The line of the instruction that faulted, where the hardware tells.
  std::optional<Frame> faulting_line();

  // `raw` keeps pretty-printers out of it.
  Answer print(const std::string &expression, bool raw = true);
  Answer type_of(const std::string &expression, bool resolve_typedefs = false);

 private:
  Answer insert_breakpoint(const std::string &location, const std::string &condition);
  std::optional<MiValue> table(const std::string &command, std::string &error);

  Connection connection_;
  size_t resumes_ = 0;
  int stopped_thread_ = 1;
  bool spare_diverged_ = false;
  std::optional<Strings> variable_names_;  // until the frame changes
};

}  // namespace warpcheck
