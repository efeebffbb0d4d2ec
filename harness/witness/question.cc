#include "witness/question.h"

#include <fmt/format.h>

#include "cases/expression.h"

namespace warpcheck {
namespace {

void find_route(const Case &subject, Question &question) {
  const Check &check = *question.check;
  for (const Check &move : subject.checks) {
    if (!is_move(move.kind) || move.trial != check.trial || move.move > check.move) continue;
    if (move.kind == CheckKind::finish || move.kind == CheckKind::watch) {
      question.why_not = fmt::format("<{}> may land in the middle of a line", name_of(move.kind));
    }
    question.route.push_back(move.labels);
  }
}

void find_caller(const Case &subject, Question &question) {
  const Check &check = *question.check;
  for (const Check &other : subject.checks) {
    const bool same_moment =
        other.place == check.place && other.move == check.move && (check.move == 0 || other.trial == check.trial);
    if (!same_moment || std::ssize(other.frames) <= check.frame || other.frames[check.frame].label.empty()) continue;
    question.caller = other.frames[check.frame].label;
    question.nth_caller = static_cast<int>(std::ranges::count(
        other.frames.begin() + 1, other.frames.begin() + 1 + check.frame, question.caller, &ExpectedFrame::label));
    return;
  }
  question.why_not = fmt::format("no <backtrace> at this stop gives frame {} a label", check.frame);
}

}  // namespace

Question make_question(const Case &subject, const Check &check) {
  const Trial trial = subject.trials.at(check.trial);
  Question question{.check = &check, .at_fault = trial == Trial::fault || trial == Trial::core};
  if (check.move > 0) find_route(subject, question);
  if (check.frame > 0) find_caller(subject, question);
  if (check.place.label.empty()) question.why_not = "the <fault> names no label";
  if (check.kind == CheckKind::type && contains(check.expected, "@")) {
    question.why_not = "an address space is no part of a C++ type";
  }
  if (might_call(check.expression)) question.why_not = "the expression might call a function";
  return question;
}

unsigned arrival_limit(const std::vector<Question> &questions) {
  constexpr int spare_arrivals = 64;
  int limit = 1;
  for (const Question &question : questions) {
    limit = std::max(limit, question.check->place.hit + (question.open_ended() ? spare_arrivals : 0));
  }
  return limit;
}

}  // namespace warpcheck
