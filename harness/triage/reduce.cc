#include "triage/reduce.h"

#include "base/error.h"
#include "cases/case_file.h"
#include "compile/builder.h"
#include "judge/verdict.h"
#include "triage/own_word.h"
#include "triage/shrink.h"

namespace warpcheck {
namespace {

bool defines_main(const std::string &source) {
  const std::string packed = join(words(source), "");
  const size_t start = packed.find("intmain(");
  const size_t end = packed.find(')', start);
  return end != std::string::npos && packed.substr(end).starts_with("){");
}

class CandidateJudge {
 public:
  CandidateJudge(const Failure &failure, const CaseCopy &copy)
      : failure_(failure),
        program_(write_case_copy(copy, failure, folder_.path())),
        builder_(failure.toolchain, failure.capability, cache_, Seconds(10 * failure.options.timeout)),
        result_(failure.result),
        needs_main_(defines_main(copy.files.at(copy.program))) {}

  bool still_shows(const std::string &candidate) {
    // A compiler can fail before it misses main, but then no better compiler could pass.
    if (needs_main_ && !defines_main(candidate)) return false;
    write_file(program_, candidate);
    fs::last_write_time(program_, fs::file_time_type::clock::now() - std::chrono::seconds(2));
    Case subject;
    try {
      subject = read_case({failure_.subject.name, program_, fs::path(program_).replace_extension(".xml")});
    } catch (const Error &) {
      return false;  // a label is gone
    }
    ++tries_;
    const std::optional<Result> result = try_case(subject);
    if (!result) return false;
    result_ = *result;
    labels_ = subject.labels;
    return true;
  }

  void update(Failure &failure) const {
    failure.result.last = result_.last;
    failure.result.message = result_.message;
    for (const auto &[label, line] : labels_) failure.subject.labels.at(label).line = line.line;
  }

  size_t tries() const { return tries_; }

 private:
  std::optional<Result> try_case(const Case &subject) {
    const Program program = builder_.get(subject, failure_.flags, Form::executable);
    if (failure_.result.last.outcome == Outcome::build_error) {
      const Verdict verdict = judge_build(failure_.check, program);
      const Result result{.last = {verdict.outcome, true, verdict.observed}, .message = verdict.message};
      return same_fault(failure_.result.last, result.last) ? std::optional(result) : std::nullopt;
    }
    if (!program.built()) return std::nullopt;
    const std::optional<Confirmation> said = ask_program(failure_, program_);
    if (!said || said->kind != Confirmation::Kind::confirmed) return std::nullopt;
    for (const Result &result : run_quietly(options_for_copy(failure_, program_)).results) {
      if (result.check == failure_.check.id && same_fault(failure_.result.last, result.last)) return result;
    }
    return std::nullopt;
  }

  const Failure &failure_;
  TempDir folder_;
  fs::path program_;
  BuildCache cache_;
  Builder builder_;
  Result result_;
  bool needs_main_;
  std::map<std::string, SourceLine> labels_;
  size_t tries_ = 0;
};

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
  CandidateJudge judge(failure, copy);
  if (!judge.still_shows(best)) {
    fail(
        "{} cannot be reduced: that needs a failed build, or a value or type that the program itself confirms and "
        "that fails with no other check beside it",
        failure.check.id);
  }
  const StillShows keep_if_it_shows = [&](const std::string &candidate) {
    if (candidate == best) return true;
    if (Clock::now() > deadline || !judge.still_shows(candidate)) return false;
    const bool shorter = std::ranges::count(candidate, '\n') < std::ranges::count(best, '\n');
    best = candidate;
    if (shorter) say("  " + lines());
    return true;
  };
  shrink_lines(std::string(best), keep_if_it_shows);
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
