#include "triage/reduce.h"

#include "base/error.h"
#include "run/run.h"
#include "triage/candidates.h"
#include "triage/shrink.h"

namespace warpcheck {
namespace {

// C-Vise runs a script on each candidate. This one hands the candidate to warpcheck, and waits for the verdict.
constexpr const char *relay_script = R"sh(#!/bin/bash
echo "@candidate $PWD" >"$RELAY"
until [[ -s verdict ]]; do sleep 0.05; done
exit "$(<verdict)"
)sh";

void run_cvise(const fs::path &cvise, const std::string &text, const StillShows &still_shows,
               Clock::time_point deadline) {
  const TempDir folder;
  write_file(folder / "candidate.cpp", text);
  write_script(folder / "relay", relay_script);
  Command command{
      .arguments = {"bash", "-c", R"(RELAY=/proc/$$/fd/1 "$0" --n 1 --timeout 86400 ./relay candidate.cpp; :)", cvise},
      .folder = folder.path()};
  command.environment["TMPDIR"] = folder.path();
  Child child(command);
  constexpr std::string_view mark = "@candidate ";
  for (std::string line; Clock::now() < deadline && child.read_line(line, deadline) == Child::Read::line;) {
    if (!line.starts_with(mark)) continue;
    const fs::path place = line.substr(mark.size());
    const std::optional<std::string> candidate = read_head(place / "candidate.cpp", 64 * mebibyte);
    if (candidate) write_file(place / "verdict", still_shows(*candidate) ? "0" : "1");
  }
}

}  // namespace

void reduce_case(Failure &failure, CaseCopy &copy, const ReduceLimits &limits, const Say &say) {
  const Clock::time_point deadline = deadline_in(limits.time);
  std::string &best = copy.files.at(copy.program);
  const auto lines = [&] { return count_of(std::ranges::count(best, '\n'), "line"); };
  const std::string at_first = lines();
  Candidates judge(failure, copy, deadline);
  if (!judge.still_shows(best)) {
    fail(
        "{} cannot be reduced: that needs a failed build, or a value or type that the program itself confirms and "
        "that fails with no other check beside it",
        failure.check.id);
  }
  const StillShows keep_if_it_shows = [&](const std::string &candidate) {
    if (candidate == best) return true;
    if (!judge.still_shows(candidate)) return false;
    const bool shorter = std::ranges::count(candidate, '\n') < std::ranges::count(best, '\n');
    best = candidate;
    if (shorter) say("  " + lines());
    return true;
  };
  // The wide search builds a candidate for every line before it cuts one, which a long program has no time for.
  constexpr size_t most_lines_to_a_core = 16;
  if (const size_t cores = cores_to_use(failure.options); split(best, '\n').size() <= most_lines_to_a_core * cores) {
    shrink_lines_widely(std::string(best), std::bind_front(&Candidates::sift, &judge), keep_if_it_shows, cores);
  } else {
    shrink_lines(std::string(best), keep_if_it_shows);
  }
  const std::optional<fs::path> cvise = limits.lines_only ? std::nullopt : find_program("cvise", current_environment());
  if (cvise && Clock::now() < deadline) {
    say("C-Vise goes on from there.");
    run_cvise(*cvise, std::string(best), keep_if_it_shows, deadline);
  }
  judge.update(failure);
  say(fmt::format("Reduced {} to {}, with {}{}.", at_first, lines(), count_of(judge.tries(), "candidate"),
                  Clock::now() > deadline ? ", until the time ran out" : ""));
}

}  // namespace warpcheck
