#pragma once

#include <fstream>

#include "base/outcome.h"
#include "debugger/mi.h"
#include "process/child.h"

namespace warpcheck {

// The debugger died, hung or talked nonsense. Its session is over.
struct DebuggerLost : std::runtime_error {
  DebuggerLost(Outcome how, const std::string &what) : std::runtime_error(what), outcome(how) {}
  Outcome outcome;  // crash or timeout
};

// Lines to and from a debugger. Tests replay transcripts through it.
class Wire {
 public:
  virtual ~Wire() = default;
  virtual void send(const std::string &line, Clock::time_point deadline) = 0;
  virtual Child::Read receive(std::string &line, Clock::time_point deadline) = 0;
  // Waits a little for the end, and says how it came.
  virtual std::string hang_up() = 0;
};

// `command` names cuda-gdb, to which the options for GDB/MI are added.
std::unique_ptr<Wire> start_debugger(Command command);

struct Reply {
  bool ok = false;
  MiValue body;
  std::string console;  // what was printed on the way
  std::string log;      // warnings

  const std::string &error() const { return body["msg"].text; }
};

// Pairs GDB/MI commands with their replies, and keeps the transcript: "> " before what was sent, "< " before the rest.
class Connection {
 public:
  // An empty `transcript` keeps none.
  Connection(std::unique_ptr<Wire> wire, const fs::path &transcript);

  void allow(Seconds time);
  Reply ask(const std::string &command);
  // For a command that runs the program: the body is that of the *stopped record.
  Reply ask_until_stopped(const std::string &command);
  // Asks the debugger to exit, if it still listens.
  void close();

  void note(std::string_view text);
  size_t transcript_lines() const { return lines_; }

 private:
  void record(char mark, std::string_view line);
  void flush_transcript();
  MiRecord next_record(Reply &reply);
  Reply exchange(const std::string &command, bool until_stopped);
  [[noreturn]] void lose(Outcome how, const std::string &what);

  std::unique_ptr<Wire> wire_;
  fs::path transcript_path_;
  std::ofstream transcript_;
  int write_error_ = 0;
  size_t lines_heard_ = 0;  // since the last command
  size_t lines_ = 0;
  size_t bytes_ = 0;
  int token_ = 0;
  Seconds allowed_{60};
  Clock::time_point deadline_ = deadline_in(allowed_);
  std::string last_words_;
  bool lost_ = false;
};

}  // namespace warpcheck
