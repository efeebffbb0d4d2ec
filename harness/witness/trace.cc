#include "witness/trace.h"

#include <fmt/format.h>

namespace warpcheck {
namespace {

// A type comes as the signature of a function template, such as "void f() [with T = int [3]]", between 035 bytes.
std::string with_type_names(const std::string &text) {
  Strings parts = split(text, '\035');
  for (size_t i = 1; i < parts.size(); i += 2) {
    const size_t start = parts[i].find("= ");
    if (start != std::string::npos) parts[i] = parts[i].substr(start + 2, parts[i].rfind(']') - start - 2);
  }
  return join(parts, "");
}

}  // namespace

Trace::Trace(std::string_view printed) {
  for (size_t start = printed.find('\036'); start != std::string_view::npos; start = printed.find('\036')) {
    output_ += printed.substr(0, start);
    printed.remove_prefix(start + 1);
    const size_t end = std::min(printed.find_first_of("\036\037"), printed.size());
    const bool whole = printed.substr(end).starts_with('\037');
    if (whole) add(printed.substr(0, end));
    damaged_ = damaged_ || !whole;
    printed.remove_prefix(end + (whole ? 1 : 0));
  }
  output_ += printed;
}

void Trace::add(std::string_view record) {
  const size_t colon = record.find(':');
  std::vector<int> numbers;
  for (const std::string &word : words(record.substr(0, colon))) numbers.push_back(to_number(word).value_or(-3));
  if (colon == std::string_view::npos || numbers.size() != 4 || has(numbers, -3)) {
    damaged_ = true;
    return;
  }
  const Arrival arrival{numbers[0], numbers[1], static_cast<unsigned>(numbers[2])};
  const std::tuple key(arrival.label, arrival.thread, arrival.count);
  if (numbers[3] == -1) {
    damaged_ = damaged_ || (arrival.count > 1 && !latest_.contains({arrival.label, arrival.thread, arrival.count - 1}));
    latest_[key] = arrivals_.size();
    arrivals_.push_back(arrival);
  } else if (!latest_.contains(key)) {
    damaged_ = true;
  } else if (numbers[3] == -2) {
    arrivals_[latest_.at(key)].left = true;
  } else {
    arrivals_[latest_.at(key)].answers[numbers[3]] += record.substr(colon + 1);
  }
}

Testimony Trace::answer(const Instrumented &program, const std::vector<Question> &questions, size_t index) const {
  using Kind = Testimony::Kind;
  if (damaged_) return {Kind::none, "some of the program's reports were lost"};
  const Question &question = questions.at(index);
  const Place &place = question.check->place;
  const int thread = program.thread_number(place);
  const unsigned limit = arrival_limit(questions);

  const Arrival *found = nullptr;
  int hits = 0;
  size_t steps = 0;
  Strings silenced;  // labels whose later arrivals were not reported
  for (const Arrival &arrival : arrivals_) {
    if (arrival.thread != thread) continue;
    const std::string &label = program.labels.at(arrival.label);
    if (question.at_fault || hits < place.hit) {
      if (label == place.label && (++hits == place.hit || question.at_fault)) found = &arrival;
    } else if (steps == question.route.size() ||
               std::ranges::find_first_of(question.route[steps], silenced) != question.route[steps].end()) {
      break;
    } else if (has(question.route[steps], label)) {
      found = &arrival;
      ++steps;
    }
    if (arrival.count == limit) silenced.push_back(label);
  }

  const bool arrived = found != nullptr && steps == question.route.size();
  if ((question.at_fault && has(silenced, place.label)) || (found != nullptr && !arrived && !silenced.empty())) {
    return {Kind::none, fmt::format("the thread passes @{} too often to follow", silenced.front())};
  }
  const auto cut = std::ranges::find(arrivals_, false, &Arrival::left);
  if (cut != arrivals_.end() && (!arrived || !found->left)) {
    return {Kind::none, fmt::format("the program died while it reported at @{}", program.labels.at(cut->label))};
  }
  if (found == nullptr) {
    return {Kind::never_arrived, fmt::format("the thread comes to @{} {}", place.label, count_of(hits, "time"))};
  }
  if (!arrived) return {Kind::never_arrived, "the thread does not go on to @" + join(question.route[steps], " or @")};
  const auto given = found->answers.find(static_cast<int>(index));
  if (given == found->answers.end()) return {Kind::none, "the label is compiled into more than one module"};
  std::string text = with_type_names(given->second);
  if (text.starts_with('!')) return {Kind::none, text.substr(1)};
  if (text.ends_with(',')) text.pop_back();
  return {Kind::given, text};
}

}  // namespace warpcheck
