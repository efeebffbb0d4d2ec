#include "process/child.h"

#include <fcntl.h>
#include <sys/resource.h>

// With std::filesystem Boost.Process needs no compiled library, but Boost 1.81 then forgets to include these.
#define BOOST_PROCESS_USE_STD_FS
// clang-format off
#include <boost/optional.hpp>
#include <boost/type_traits.hpp>
// clang-format on

#include <boost/asio/io_context.hpp>
#include <boost/asio/readable_pipe.hpp>
#include <boost/asio/writable_pipe.hpp>
#include <boost/asio/write.hpp>
#include <boost/process/v2/process.hpp>
#include <cstring>
#include <thread>

#include "base/error.h"
#include "process/interrupt.h"
#include "process/warden.h"

namespace warpcheck {
namespace {

namespace asio = boost::asio;
namespace bp = boost::process::v2;

class Pipe {
 public:
  Pipe() {
    if (pipe2(ends_.data(), O_CLOEXEC) != 0) fail("cannot make a pipe: {}", std::strerror(errno));
  }
  ~Pipe() {
    for (const int end : ends_) close(end);
  }
  Pipe(const Pipe &) = delete;
  Pipe &operator=(const Pipe &) = delete;

  int reader() const { return ends_[0]; }
  int writer() const { return ends_[1]; }
  int release_reader() { return std::exchange(ends_[0], -1); }
  int release_writer() { return std::exchange(ends_[1], -1); }

 private:
  std::array<int, 2> ends_{-1, -1};
};

// The Boost.Process initialiser that sets the child up between fork and exec.
struct ChildSetup {
  const Command &command;
  const char *const *environment;
  Pipe input{};
  Pipe output{};
  Pipe lifeline{};

  template <typename Launcher, typename... Rest>
  boost::system::error_code on_setup(Launcher &launcher, Rest &&.../*unused*/) const {
    launcher.env = environment;
    return {};
  }

  template <typename Launcher, typename... Rest>
  boost::system::error_code on_exec_setup(Launcher & /*unused*/, Rest &&.../*unused*/) const {
    const rlimit no_core{0, 0};
    const rlimit file_size{command.file_size_limit, command.file_size_limit};
    setrlimit(RLIMIT_CORE, &no_core);
    if (command.file_size_limit > 0) setrlimit(RLIMIT_FSIZE, &file_size);
    if (command.background) setpriority(PRIO_PROCESS, 0, 10);
    const bool ready = fork_under_warden(lifeline.reader()) && dup2(input.reader(), STDIN_FILENO) >= 0 &&
                       dup2(output.writer(), STDOUT_FILENO) >= 0 && dup2(output.writer(), STDERR_FILENO) >= 0 &&
                       (command.folder.empty() || chdir(command.folder.c_str()) == 0);
    return {ready ? 0 : errno, boost::system::system_category()};
  }

  // Left to itself the launcher would call exit(), and flush warpcheck's buffers a second time.
  template <typename... Rest>
  void on_exec_error(Rest &&.../*unused*/) const {
    _exit(127);
  }
};

}  // namespace

struct Child::State {
  asio::io_context context;
  asio::writable_pipe input{context};
  asio::readable_pipe output{context};
  asio::writable_pipe lifeline{context};
  std::optional<bp::process> process;
  std::optional<Exit> exit;
  std::string buffer;
  size_t taken = 0;
  bool closed = false;

  // Runs the one pending operation on `pipe`, and cancels it at the deadline or on an interrupt.
  template <typename AsioPipe>
  void finish(AsioPipe &pipe, Clock::time_point deadline) {
    context.restart();
    const auto cancel = [&] {
      pipe.cancel();
      context.run();
    };
    try {
      while (!context.stopped() && Clock::now() < deadline) {
        throw_if_interrupted();
        context.run_until(std::min(deadline, deadline_in(Seconds(0.1))));
      }
    } catch (const Interrupted &) {
      cancel();
      throw;
    }
    if (!context.stopped()) cancel();
  }
};

std::string Exit::text() const {
  if (timed_out) return "did not end in time";
  return signal != 0 ? fmt::format("was killed by signal {} ({})", signal, strsignal(signal))
                     : fmt::format("exited with {}", code);
}

Child::Child(const Command &command) : state_(std::make_unique<State>()) {
  throw_if_interrupted();
  const std::optional<fs::path> program = find_program(command.arguments.at(0), command.environment);
  if (!program) fail("{}: no such program", command.arguments[0]);
  Strings variables;
  for (const auto &[name, value] : command.environment) variables.push_back(fmt::format("{}={}", name, value));
  std::vector<const char *> pointers;
  for (const std::string &entry : variables) pointers.push_back(entry.c_str());
  pointers.push_back(nullptr);

  ChildSetup setup{command, pointers.data()};
  try {
    const Strings arguments(command.arguments.begin() + 1, command.arguments.end());
    const std::shared_lock lock(starting_children());
    state_->process.emplace(state_->context.get_executor(), program->string(), arguments, setup);
  } catch (const boost::system::system_error &error) {
    fail("{} cannot be started: {}", program->string(), error.code().message());
  }
  state_->input.assign(setup.input.release_writer());
  state_->output.assign(setup.output.release_reader());
  state_->lifeline.assign(setup.lifeline.release_writer());
}

Child::~Child() {
  boost::system::error_code ignored;
  state_->lifeline.close(ignored);
  if (!state_->exit) state_->process->wait(ignored);
}

void Child::write(std::string_view text, Clock::time_point deadline) {
  asio::async_write(state_->input, asio::buffer(text), [](boost::system::error_code, size_t) {});
  state_->finish(state_->input, deadline);
}

void Child::close_input() { state_->input.close(); }

Child::Read Child::read_line(std::string &line, Clock::time_point deadline) {
  State &state = *state_;
  size_t end = state.buffer.find('\n', state.taken);
  while (end == std::string::npos && !state.closed && state.buffer.size() - state.taken < line_limit) {
    if (Clock::now() >= deadline) return Read::late;
    state.buffer.erase(0, std::exchange(state.taken, 0));
    const size_t searched = state.buffer.size();
    std::array<char, 65536> block;
    state.output.async_read_some(asio::buffer(block), [&](boost::system::error_code error, size_t size) {
      state.buffer.append(block.data(), size);
      state.closed = error && error != asio::error::operation_aborted;
    });
    state.finish(state.output, deadline);
    end = state.buffer.find('\n', searched);
  }
  if (state.taken >= state.buffer.size()) return Read::closed;
  line.assign(state.buffer, state.taken, end == std::string::npos ? end : end - state.taken);
  state.taken = end == std::string::npos ? state.buffer.size() : end + 1;
  return Read::line;
}

Exit Child::wait(Clock::time_point deadline) {
  if (state_->exit) return *state_->exit;
  // WNOWAIT leaves the reaping to Boost.Process.
  const auto running = [&] {
    siginfo_t status{};
    return waitid(P_PID, state_->process->id(), &status, WEXITED | WNOHANG | WNOWAIT) == 0 && status.si_pid == 0;
  };
  while (running() && Clock::now() < deadline) {
    throw_if_interrupted();
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
  const bool late = running();
  state_->lifeline.close();
  state_->process->wait();
  const int status = state_->process->native_exit_code();
  state_->exit = Exit{WIFEXITED(status) ? WEXITSTATUS(status) : 0, WIFSIGNALED(status) ? WTERMSIG(status) : 0, late};
  return *state_->exit;
}

Finished run_command(const Command &command, Seconds timeout) {
  const Clock::time_point deadline = deadline_in(timeout);
  Child child(command);
  child.close_input();
  std::string output;
  for (std::string line; child.read_line(line, deadline) == Child::Read::line;) {
    if (output.size() < 16 * mebibyte) output.append(line, 0, 16 * mebibyte).push_back('\n');
  }
  return {child.wait(deadline), std::move(output)};
}

}  // namespace warpcheck
