#include "report/terminal.h"

#include <fmt/format.h>
#include <unistd.h>

#include "report/wording.h"

namespace warpcheck {
namespace {

// ", block 1, thread 3" from a check's id.
std::string thread_in(const Result &result) {
  const Strings parts = split(result.check, ':');
  if (result.side == Side::host) return ", host";
  if (parts.size() < 4 || !parts[2].starts_with('b') || !parts[3].starts_with('t')) return "";
  return (parts[2] == "b0" ? "" : ", block " + parts[2].substr(1)) + ", thread " + parts[3].substr(1);
}

void print_faults(Console &console, const Results &results, const std::string &toolchain) {
  std::map<std::string, Tally> faults;
  std::map<std::string, size_t> skips;
  for (const Result &result : results.results) {
    if (result.toolchain != toolchain) continue;
    if (!result.fault.empty()) faults[result.fault].add(result);
    if (result.last.outcome == Outcome::skipped) ++skips[result.message];
  }
  for (const auto &[id, tally] : faults) {
    const std::string reason = results.faults.contains(id) ? results.faults.at(id).reason : "";
    if (tally.known > 0)
      console.line(printable(fmt::format("  known {} ({}): {}", id, count_of(tally.known, "check"), reason)));
    if (tally.fixed > 0)
      console.line(printable(fmt::format("  fixed {} ({}): {}", id, count_of(tally.fixed, "check"), reason)));
  }
  for (const auto &[reason, count] : skips) console.line(printable(fmt::format("  skipped {}: {}", count, reason)));
}

}  // namespace

Console::Console()
    : terminal_(isatty(STDOUT_FILENO) != 0 && variable(current_environment(), "TERM") != "dumb"),
      colour_(terminal_ && variable(current_environment(), "NO_COLOR").empty()) {}

std::string Console::paint(Colour colour, const std::string &text) const {
  return colour_ ? fmt::format("\033[{}m{}\033[0m", static_cast<int>(colour), text) : text;
}

void Console::clear_progress() {
  if (std::exchange(progress_shown_, false)) std::fputs("\r\033[K", stdout);
  std::fflush(stdout);
}

void Console::line(const std::string &text) {
  clear_progress();
  std::puts(text.c_str());
  std::fflush(stdout);
}

void Console::progress(const std::string &text) {
  if (terminal_) {
    // With wrapping off, a narrow terminal still has only one line to clear.
    std::fputs(("\r\033[K\033[?7l" + text + "\033[?7h").c_str(), stdout);
    std::fflush(stdout);
    progress_shown_ = true;
  } else if (Clock::now() - last_progress_ > Seconds(10)) {
    last_progress_ = Clock::now();
    line(text);
  }
}

void TerminalReport::toolchain_started(const Results &so_far, const ToolchainIdentity &toolchain, size_t checks) {
  tally_ = {};
  checks_ = checks;
  console_.line(
      printable(fmt::format("Toolchain {}: {}; {}", toolchain.name, toolchain_text(toolchain), machine_text(so_far))));
  if (!toolchain.cleared.empty())
    console_.line("Cleared, so that they change nothing unseen: " + join(toolchain.cleared, ", "));
}

void TerminalReport::finished(const Results &so_far, const std::vector<Result> &results) {
  std::string again;
  const auto print_again = [&] {
    if (!again.empty()) console_.line("  again: " + printable(again));
  };
  std::string previous;
  for (const Result &result : results) {
    tally_.add(result);
    if (result.status == Status::ok) continue;
    if (const std::string command = so_far.command_for(result); command != again) {
      print_again();
      again = command;
    }
    const std::string status =
        fmt::format("{}{}", name_of(result.status), result.fault.empty() ? "" : " " + printable(result.fault));
    const auto colour =
        result.red() ? Console::Colour::red : (result.failed() ? Console::Colour::yellow : Console::Colour::green);
    const std::string text = replace_all(printable(result_text(result), 1000), "\n", "\n    ");
    // One failed build spoils every check of its case alike.
    if (result.last.outcome == Outcome::build_error && std::exchange(previous, text) == text) continue;
    console_.line(fmt::format("{}: {}  [{}, {}{}] {}", printable(result.where), text, printable(result.toolchain),
                              printable(result.flags), printable(thread_in(result)),
                              console_.paint(colour, fmt::format("{}, {}", name_of(result.last.outcome), status))));
  }
  print_again();
  if (checks_ > 0) console_.progress(fmt::format("[{}/{}] {}", tally_.total(), checks_, tally_text(tally_)));
}

void print_summary(Console &console, const Results &results) {
  for (const ToolchainIdentity &toolchain : results.toolchains) {
    const Tally tally = tally_of(results, toolchain.name);
    const bool red = tally.unexpected + tally.flaky > 0 || !results.complete;
    console.line("");
    console.line(console.paint(red ? Console::Colour::red : Console::Colour::green,
                               printable(fmt::format("{}: {}", toolchain.name, tally_text(tally)))));
    print_faults(console, results, toolchain.name);
  }
  if (results.mode == "no-gpu") console.line("No GPU was used, so nothing here says that device debugging works.");
  if (!results.complete) console.line("The run was cut short: these results are partial.");
}

}  // namespace warpcheck
