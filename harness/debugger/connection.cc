#include "debugger/connection.h"

#include <cstring>

#include "base/error.h"

namespace warpcheck {
namespace {

constexpr size_t transcript_limit = 32 * mebibyte;
// For a transcript, and for the answer to one command.
constexpr size_t most_lines = 500'000;

class ChildWire : public Wire {
 public:
  explicit ChildWire(const Command &command) : child_(command) {}

  void send(const std::string &line, Clock::time_point deadline) override { child_.write(line + "\n", deadline); }
  Child::Read receive(std::string &line, Clock::time_point deadline) override {
    return child_.read_line(line, deadline);
  }
  std::string hang_up() override {
    child_.close_input();
    return child_.wait(deadline_in(Seconds(5))).text();
  }

 private:
  Child child_;
};

// After these cuda-gdb may stay alive, but it never reports another stop.
bool is_fatal_message(std::string_view text) {
  // From 12.4 an unknown ABI is only a warning.
  return contains(text, ": internal-error: ") || text.starts_with("fatal: ") ||
         (contains(text, "unknown ABI version") && !text.starts_with("warning: "));
}

}  // namespace

std::unique_ptr<Wire> start_debugger(Command command) {
  command.arguments.insert(command.arguments.end(), {"-nx", "-q", "-i=mi3"});
  return std::make_unique<ChildWire>(command);
}

Connection::Connection(std::unique_ptr<Wire> wire, const fs::path &transcript)
    : wire_(std::move(wire)), transcript_path_(transcript) {
  if (transcript.empty()) return;
  fs::create_directories(transcript.parent_path());
  transcript_.open(transcript, std::ios::binary);
  flush_transcript();
}

void Connection::flush_transcript() {
  if (!transcript_path_.empty() && !transcript_.flush())
    fail("{}: cannot be written: {}", display_path(transcript_path_),
         std::strerror(write_error_ != 0 ? write_error_ : errno));
}

void Connection::allow(Seconds time) {
  allowed_ = time;
  deadline_ = deadline_in(time);
}

void Connection::record(char mark, std::string_view line) {
  if (bytes_ > transcript_limit) return;
  ++lines_;
  bytes_ += lines_ > most_lines ? transcript_limit : line.size() + 3;
  if (bytes_ > transcript_limit) {
    transcript_ << "# cut here, at the size limit\n";
  } else {
    transcript_ << mark << ' ' << line << '\n';
  }
  if (!transcript_ && write_error_ == 0) write_error_ = errno;
}

void Connection::note(std::string_view text) { record('#', replace_all(std::string(text), "\n", " ")); }

void Connection::lose(Outcome how, const std::string &what) {
  lost_ = true;
  note(what);
  throw DebuggerLost(how, what);
}

MiRecord Connection::next_record(Reply &reply) {
  for (std::string line;;) {
    const Child::Read read = wire_->receive(line, deadline_);
    if (read == Child::Read::late) lose(Outcome::timeout, fmt::format("no answer within {} s", allowed_.count()));
    if (read == Child::Read::closed) {
      lose(Outcome::crash, "cuda-gdb " + wire_->hang_up() + (last_words_.empty() ? "" : ": " + last_words_));
    }
    if (++lines_heard_ > most_lines) lose(Outcome::crash, "cuda-gdb flooded its output");
    if (line.starts_with("(gdb)")) continue;
    record('<', line);
    std::optional<MiRecord> parsed = parse_mi(line);
    if (!parsed && (line.starts_with(fmt::format("{}^", token_)) || line.starts_with("*stopped"))) {
      lose(Outcome::crash, "cuda-gdb's reply cannot be parsed: " + printable(line, 200));
    }
    if (parsed && parsed->body.text.empty()) return std::move(*parsed);
    // A stream record, or plain text.
    const std::string &text = parsed ? parsed->body.text : line;
    const bool console = parsed && parsed->type == '~';
    if (is_fatal_message(text)) lose(Outcome::crash, "cuda-gdb gave up: " + printable(trim(text), 300));
    if (!console && !trim(text).empty()) last_words_ = printable(trim(text), 300);
    std::string &gathered = console ? reply.console : reply.log;
    gathered += parsed ? text : text + "\n";
    if (gathered.size() > Child::line_limit) lose(Outcome::crash, "cuda-gdb flooded its output");
  }
}

Reply Connection::exchange(const std::string &command, bool until_stopped) {
  const std::string token = std::to_string(++token_);
  record('>', token + command);
  flush_transcript();
  wire_->send(token + command, deadline_);
  last_words_.clear();
  lines_heard_ = 0;
  Reply reply;
  bool answered = false;
  bool stopped = false;
  while (!answered || (until_stopped && !stopped)) {
    MiRecord next = next_record(reply);
    // A run that fails part way is answered twice: ^running, then ^error.
    const bool answer = next.type == '^' && (next.token == token || (answered && next.token.empty()));
    if (answer && next.body.name == "error") {
      reply.body = std::move(next.body);
      return reply;
    }
    if (answer && until_stopped && next.body.name != "running" && !stopped) {
      reply.body.items.push_back({.name = "msg", .text = "the program was not resumed"});
      return reply;
    }
    const bool stop = until_stopped && next.type == '*' && next.body.name == "stopped";
    if (stop || (answer && !until_stopped)) reply.body = std::move(next.body);
    answered = answered || answer;
    stopped = stopped || stop;
  }
  reply.ok = true;
  return reply;
}

Reply Connection::ask(const std::string &command) { return exchange(command, false); }

Reply Connection::ask_until_stopped(const std::string &command) { return exchange(command, true); }

void Connection::close() {
  try {
    allow(Seconds(5));
    if (!lost_ && ask("-gdb-exit").ok) wire_->hang_up();
  } catch (const DebuggerLost &) {
    // Everything has been observed by now.
  }
  wire_.reset();
  flush_transcript();
}

}  // namespace warpcheck
