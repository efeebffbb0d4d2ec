#include "testing/replay.h"

#include <deque>

#include "base/c_string.h"
#include "testing/support.h"

namespace warpcheck {
namespace {

std::pair<std::string, std::string> token_and_rest(std::string_view line) {
  const size_t digits = std::min(line.find_first_not_of("0123456789"), line.size());
  return {std::string(line.substr(0, digits)), std::string(line.substr(digits))};
}

class ReplayWire : public Wire {
 public:
  explicit ReplayWire(Strings transcript) : transcript_(std::move(transcript)) {}

  void send(const std::string &line, Clock::time_point /*deadline*/) override {
    const auto [token, command] = token_and_rest(line);
    // These name files that differ from run to run, or are settings, and tell the session nothing.
    if (command.starts_with("-gdb-set") || contains(command, "\"file ") ||
        contains(command, "\"set substitute-path ")) {
      return pending_.push_back(token + "^done");
    }
    for (size_t i = next_; i < transcript_.size(); ++i) {
      if (!transcript_[i].starts_with("> ")) continue;
      const auto [recorded_token, recorded] = token_and_rest(transcript_[i].substr(2));
      if (recorded != command) continue;
      for (next_ = i + 1; next_ < transcript_.size() && !transcript_[next_].starts_with("> "); ++next_) {
        if (!transcript_[next_].starts_with("< ")) continue;
        const auto [reply_token, reply] = token_and_rest(transcript_[next_].substr(2));
        pending_.push_back((reply_token == recorded_token ? token : reply_token) + reply);
      }
      return;
    }
  }

  Child::Read receive(std::string &line, Clock::time_point /*deadline*/) override {
    if (pending_.empty()) return Child::Read::late;
    line = std::move(pending_.front());
    pending_.pop_front();
    return Child::Read::line;
  }

  std::string hang_up() override { return "ended"; }

 private:
  Strings transcript_;
  size_t next_ = 0;
  std::deque<std::string> pending_;
};

}  // namespace

Strings read_recording(const std::string &name) {
  const std::string quoted = c_quote(project_root().string());
  const std::string root = quoted.substr(1, quoted.size() - 2);
  return split(replace_all(read_file(project_root() / "harness/observe/recordings" / name), "/checkout", root), '\n');
}

void spoil(Strings &lines, std::mt19937 &chance) {
  const auto at = lines.begin() + static_cast<long>(chance() % lines.size());
  switch (chance() % 6) {
    case 0: lines.erase(at); break;
    case 1: lines.erase(at + 1, lines.end()); break;
    case 2: lines.insert(at, std::string(lines[chance() % lines.size()])); break;
    case 3: at->resize(chance() % (at->size() + 1)); break;
    case 4: lines.insert(at, "< \xff\xfe^done,garbage"); break;
    default: at->insert(chance() % (at->size() + 1), 1, static_cast<char>(chance()));
  }
}

std::unique_ptr<Wire> replay(const Strings &transcript, const fs::path &folder) {
  std::string output;
  for (const std::string &line : transcript) {
    if (line.starts_with("# stdout: ")) output += line.substr(line.find(':') + 2) + "\n";
  }
  write_file(folder / "program.out", output);
  return std::make_unique<ReplayWire>(transcript);
}

}  // namespace warpcheck
