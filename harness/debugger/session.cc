#include "debugger/session.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/c_string.h"

namespace warpcheck {
namespace {

std::string console_word(const fs::path &path) {
  return '"' + replace_all(replace_all(path.string(), "\\", "\\\\"), "\"", "\\\"") + '"';
}

std::uint64_t address_in(const MiValue &value) { return std::strtoull(value["addr"].text.c_str(), nullptr, 16); }

std::optional<Focus> focus_in(const MiValue &body) {
  const std::optional<Dim3> block = parse_dim3(body["CudaFocus"]["blockIdx"].text);
  const std::optional<Dim3> thread = parse_dim3(body["CudaFocus"]["threadIdx"].text);
  if (!block || !thread) return std::nullopt;
  return Focus{*block, *thread};
}

Frame frame_from(const MiValue &frame, const std::optional<Focus> &focus = std::nullopt) {
  return {.function = frame["func"].text,
          .file = frame[frame.has("fullname") ? "fullname" : "file"].text,
          .line = to_number(frame["line"].text).value_or(0),
          .address = address_in(frame),
          .focus = focus};
}

Stop stop_from(const MiValue &body) {
  Stop stop{.kind = Stop::Kind::paused, .frame = frame_from(body["frame"], focus_in(body))};
  const std::string &reason = body["reason"].text;
  if (body.has("return-value")) stop.returned = body["return-value"].text;
  if (reason == "signal-received" || reason == "exited-signalled") {
    stop.kind = reason == "signal-received" ? Stop::Kind::signal : Stop::Kind::killed;
    stop.detail = fmt::format("{} ({})", body["signal-name"].text, body["signal-meaning"].text);
  } else if (reason.starts_with("exited")) {
    stop.kind = Stop::Kind::exited;
    stop.detail = std::to_string(std::strtol(body["exit-code"].text.c_str(), nullptr, 8));
  }
  return stop;
}

}  // namespace

void Session::configure() {
  // A setting that this version lacks is an error, and harmless.
  for (const char *setting :
       {"confirm off", "width 0", "height 0", "auto-load python-scripts off", "breakpoint pending on",
        "may-call-functions off", "print elements unlimited", "print repeats unlimited", "print max-depth unlimited",
        "max-value-size 16777216", "print thread-events off", "cuda ptx_cache off", "cuda value_extrapolation off"}) {
    connection_.ask(fmt::format("-gdb-set {}", setting));
  }
}

Answer Session::console(const std::string &command) {
  // GDB would take what follows a line break as a second command.
  if (contains(command, "\n")) return {false, "a line break cannot be sent to the debugger"};
  const Reply reply = connection_.ask("-interpreter-exec console " + c_quote(command));
  return {reply.ok, std::string(trim(reply.ok ? reply.console : reply.error()))};
}

Answer Session::load(const fs::path &program) { return console("file " + console_word(program)); }

Answer Session::open_core(const fs::path &core) { return console("target cudacore " + core.string()); }

void Session::substitute_path(const fs::path &from, const fs::path &to) {
  console(fmt::format("set substitute-path {} {}", console_word(from), console_word(to)));
}

Answer Session::insert_breakpoint(const std::string &location, const std::string &condition) {
  const Reply reply = connection_.ask(
      fmt::format("-break-insert -f {}{}", condition.empty() ? "" : "-c " + c_quote(condition) + " ", location));
  const std::string &number = reply.body["bkpt"]["number"].text;
  if (!number.empty()) return {true, number};
  return {false, reply.ok ? std::string(trim(reply.log)) : reply.error()};
}

Answer Session::break_at_line(const fs::path &file, int line, const std::string &condition) {
  return insert_breakpoint(fmt::format("--source {} --line {}", c_quote(file.string()), line), condition);
}

Answer Session::break_at_function(const std::string &function, const std::string &condition) {
  return insert_breakpoint("--function " + c_quote(function), condition);
}

Answer Session::watch(const std::string &expression) {
  Answer answer = console(fmt::format("watch -location ({})", expression));
  if (answer.ok) answer.text = between(answer.text, "atchpoint ", ":");
  return answer;
}

void Session::remove_breakpoint(const std::string &number) {
  if (to_number(number)) connection_.ask("-break-delete " + number);
}

std::vector<std::uint64_t> Session::breakpoint_addresses(const std::string &number) {
  const Reply reply = connection_.ask("-break-info " + number);
  const MiValue &breakpoint = reply.body["BreakpointTable"]["body"]["bkpt"];
  std::vector<std::uint64_t> addresses = {address_in(breakpoint)};
  for (const MiValue &location : breakpoint["locations"].items) addresses.push_back(address_in(location));
  return addresses;
}

Stop Session::resume(Move move) {
  constexpr std::array commands = {"-exec-run", "-exec-continue", "-exec-next", "-exec-step", "-exec-finish"};
  ++resumes_;
  variable_names_.reset();
  const bool spare = std::exchange(spare_diverged_, false);
  if (spare) connection_.ask("-gdb-set cuda step_divergent_lanes off");
  const Reply reply = connection_.ask_until_stopped(commands.at(static_cast<size_t>(move)));
  if (spare) connection_.ask("-gdb-set cuda step_divergent_lanes on");
  stopped_thread_ = to_number(reply.body["thread-id"].text).value_or(stopped_thread_);
  if (reply.ok) return stop_from(reply.body);
  return {.detail = std::string(trim(reply.error() + " " + (contains(reply.log, reply.error()) ? "" : reply.log)))};
}

std::optional<Frame> Session::switch_focus(const Focus &focus) {
  variable_names_.reset();
  const Reply reply = connection_.ask(
      fmt::format("-cuda-focus-switch block {} thread {}", fmt::join(focus.block, ","), fmt::join(focus.thread, ",")));
  if (!reply.ok) return std::nullopt;
  if (reply.body.has("frame") && focus_in(reply.body) == focus) return frame_from(reply.body["frame"], focus);
  // Where the focus was there already, the reply names neither it nor the frame.
  if (this->focus() != focus || !select_frame(0)) return std::nullopt;
  return frame_from(connection_.ask("-stack-info-frame").body["frame"], focus);
}

void Session::return_to_host() {
  variable_names_.reset();
  console(fmt::format("thread {}", stopped_thread_));
}

// Not -cuda-focus-query, whose reply in 12.4 is not GDB/MI.
std::optional<Focus> Session::focus() {
  const Answer answer = console("cuda block thread");
  const std::optional<Dim3> block = parse_dim3(between(answer.text, "block (", ")"));
  const std::optional<Dim3> thread = parse_dim3(between(answer.text, "thread (", ")"));
  if (!answer.ok || !block || !thread) return std::nullopt;
  return Focus{*block, *thread};
}

// Never --frame on another command: that needs --thread, which moves the focus to the host.
bool Session::select_frame(int level) {
  variable_names_.reset();
  return connection_.ask(fmt::format("-stack-select-frame {}", level)).ok;
}

std::optional<MiValue> Session::table(const std::string &command, std::string &error) {
  Reply reply = connection_.ask(command);
  error = reply.ok ? "the reply lists nothing" : reply.error();
  if (!reply.ok || reply.body.items.empty()) return std::nullopt;
  const MiValue &first = reply.body.items.front();
  return first.has("body") ? first["body"] : first;
}

std::optional<std::vector<Frame>> Session::backtrace(std::string &error) {
  const std::optional<MiValue> rows = table("-stack-list-frames 0 1000", error);
  if (!rows) return std::nullopt;
  std::vector<Frame> frames;
  for (const MiValue &row : rows->items) frames.push_back(frame_from(row));
  return frames;
}

const Strings &Session::variable_names() {
  if (!variable_names_) {
    const Reply reply = connection_.ask("-stack-list-variables --no-values");
    variable_names_.emplace();
    for (const MiValue &row : reply.body["variables"].items) variable_names_->push_back(row["name"].text);
  }
  return *variable_names_;
}

std::optional<Launch> Session::launch(std::string &error) {
  const MiValue rows = table("-cuda-info-kernels", error).value_or(MiValue());
  for (const MiValue &row : rows.items) {
    const std::optional<Dim3> grid = parse_dim3(row["gridDim"].text);
    const std::optional<Dim3> block = parse_dim3(row["blockDim"].text);
    if (row["current"].text == "*" && grid && block) return Launch{row["invocation"].text, *grid, *block};
  }
  return std::nullopt;
}

std::optional<std::uint64_t> Session::live_threads(std::string &error) {
  const std::optional<MiValue> rows = table("-cuda-info-threads", error);
  if (!rows) return std::nullopt;
  std::uint64_t total = 0;
  for (const MiValue &row : rows->items) total += to_number<std::uint64_t>(row["count"].text).value_or(0);
  return total;
}

std::optional<std::uint32_t> Session::active_lanes(std::string &error, std::uint32_t *in_focus) {
  const std::optional<MiValue> rows = table("-cuda-info-lanes", error);
  if (!rows) return std::nullopt;
  std::uint32_t lanes = 0;
  for (const MiValue &row : rows->items) {
    const std::optional<unsigned> lane = to_number<unsigned>(row["lane"].text);
    if (!lane || *lane > 31) return std::nullopt;
    if (row["state"].text == "active") lanes |= 1U << *lane;
    if (row["current"].text == "*" && in_focus != nullptr) *in_focus = 1U << *lane;
  }
  return lanes;
}

std::optional<Frame> Session::faulting_line() {
  const Answer answer = console("info line *$errorpc");
  const std::optional<int> line = to_number(between(answer.text, "Line ", " of "));
  if (!answer.ok || !line) return std::nullopt;
  return Frame{.file = between(answer.text, " of \"", "\" "), .line = *line};
}

// Through the console, since GDB/MI shows a reference as its address alone. The parentheses keep the expression from
// being read as a format or an option.
Answer Session::print(const std::string &expression, bool raw) {
  return console(fmt::format("output{} ({})", raw ? "/r" : "", expression));
}

Answer Session::type_of(const std::string &expression, bool resolve_typedefs) {
  Answer answer = console(fmt::format("{} ({})", resolve_typedefs ? "ptype" : "whatis", expression));
  if (answer.ok && answer.text.starts_with("type = ")) answer.text.erase(0, answer.text.find('=') + 2);
  return answer;
}

}  // namespace warpcheck
