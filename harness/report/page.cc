#include "report/page.h"

#include <fmt/format.h>

#include <boost/unordered/unordered_flat_map.hpp>
#include <deque>

#include "base/json.h"
#include "report/marked_values.h"
#include "report/summary.h"
#include "report/transcripts.h"
#include "report/wording.h"

namespace warpcheck {

BOOST_DESCRIBE_STRUCT(Tally, (), (passed, known, fixed, unexpected, flaky, skipped, controls))
BOOST_DESCRIBE_STRUCT(Night, (), (started, whole, tallies))

namespace {

constexpr size_t page_transcript_budget = 8 * mebibyte;

std::string_view standing_of(const Result &result) {
  Tally tally;
  tally.add(result);
  std::string_view standing;
  boost::mp11::mp_for_each<boost::describe::describe_members<Tally, boost::describe::mod_public>>([&](auto member) {
    if (tally.*member.pointer > 0) standing = member.name;
  });
  return standing;
}

// With no "<", no text can end the script element or open a comment in it.
std::string script_json(const json::value &value) { return replace_all(json::serialize(value), "<", "\\u003c"); }

// Most texts recur, so the page holds each once, and a result is a row of their numbers.
class TextTable {
 public:
  TextTable() { number(""); }

  size_t number(std::string_view text) {
    if (const auto found = numbers_.find(text); found != numbers_.end()) return found->second;
    const size_t next = texts_.size();
    numbers_.emplace(texts_.emplace_back(text), next);
    return next;
  }
  const std::deque<std::string> &all() const { return texts_; }

 private:
  std::deque<std::string> texts_;
  boost::unordered_flat_map<std::string_view, size_t, std::hash<std::string_view>> numbers_;
};

std::string tries_text(const Result &result) {
  std::string text;
  for (const Attempt &attempt : result.earlier) {
    text += fmt::format("{}, {}: {}\n", attempt.alone ? "Alone" : "In a shared session", name_of(attempt.outcome),
                        attempt.observed);
  }
  return text;
}

// A flaky check may have passed in the end, and then the try to look at is one that failed.
const Attempt &telling_attempt(const Result &result) {
  const auto failed = std::ranges::find_if(result.earlier, [](const Attempt &a) { return a.outcome != Outcome::pass; });
  return result.failed() || failed == result.earlier.end() ? result.last : *failed;
}

class PageWriter {
 public:
  PageWriter(const Page &page, std::string &out) : page_(page), out_(out) {}

  void write() {
    out_ += R"({"rows":[)";
    json::array groups;
    for (const Page::Group &group : page_.groups) groups.push_back(add_group(group));
    json::array facts;
    for (const GateOutline::Line &fact : page_.facts) facts.push_back({{"label", fact.label}, {"text", fact.text}});
    json::value head = {{"gate", page_.gate}, {"verdict", page_.verdict}, {"tone", page_.tone}};
    json::object &members = head.get_object();
    members["facts"] = std::move(facts);
    members["groups"] = std::move(groups);
    members["trend"] = json::value_from(page_.trend);
    if (out_.ends_with(',')) out_.pop_back();
    out_.append(R"(],"head":)").append(script_json(head)).append(R"(,"texts":[)");
    for (const std::string &text : texts_.all()) out_.append(script_json(json::string_view(text))) += ',';
    out_.back() = ']';
    out_ += '}';
  }

 private:
  json::object add_group(const Page::Group &group) {
    const Results &results = *group.results;
    std::vector<std::string_view> urgent;
    std::vector<std::string_view> other;
    const Result *previous = nullptr;
    size_t count = 0;
    for (const Result &result : results.results) {
      if (result.toolchain != group.toolchain->name) continue;
      const auto found = page_.notes.find(&result);
      const Page::Note *note = found == page_.notes.end() ? nullptr : &found->second;
      if (previous == nullptr || previous->case_name != result.case_name || previous->flags != result.flags)
        command_ = results.command_for(result);
      add_row(result, note);
      previous = &result;
      ++count;
      if (result.status == Status::ok && note == nullptr) continue;
      const bool pressing = page_.gate ? note != nullptr && note->blocks : result.red();
      (pressing ? urgent : other).emplace_back(telling_attempt(result).transcript);
    }
    urgent.insert(urgent.end(), other.begin(), other.end());
    const size_t budget = page_transcript_budget / page_.groups.size();
    json::object faults;
    for (const auto &[id, fault] : results.faults)
      faults[id] = {{"reason", fault.reason}, {"ticket", fault.ticket}, {"finding", finding_of(id)}};
    return {{"name", group.name},
            {"tools", toolchain_text(*group.toolchain)},
            {"count", count},
            {"cases", cases_of(results)},
            {"faults", std::move(faults)},
            {"transcripts", json::value_from(transcript_parts(group.folder, urgent, budget))}};
  }

  void add_row(const Result &result, const Page::Note *note) {
    const std::optional<MarkedValues> marked = mark_difference(result);
    const auto add = [&](std::string_view text) {
      const fmt::format_int number(text.empty() ? 0 : texts_.number(text));
      out_.append(number.data(), number.size()) += ',';
    };
    add(result.case_name);
    add(result.flags);
    add(result.check);
    add(standing_of(result));
    add(name_of(result.last.outcome));
    add(marked ? marked->expected : result.expected);
    add(marked ? marked->observed : result.last.observed);
    add(result.status == Status::ok ? result.message : result_text(result));
    add(result.where);
    add(result.fault);
    add(tries_text(result));
    add(telling_attempt(result).transcript);
    add(command_);
    add(note == nullptr ? std::string_view() : note->text);
    add(note != nullptr && note->blocks ? "blocks" : "");
  }

  json::object cases_of(const Results &results) {
    json::object cases;
    for (const auto &[name, record] : results.cases) {
      json::array excerpts;
      for (const Excerpt &excerpt : record.excerpts)
        excerpts.push_back({{"file", excerpt.file}, {"first", excerpt.first}, {"text", texts_.number(excerpt.text)}});
      cases[name] = {{"title", texts_.number(record.title)},
                     {"labels", json::value_from(record.labels)},
                     {"excerpts", std::move(excerpts)}};
    }
    return cases;
  }

  const Page &page_;
  std::string &out_;
  TextTable texts_;
  std::string command_;
};

}  // namespace

void append_page_data(const Page &page, std::string &out) { PageWriter(page, out).write(); }

}  // namespace warpcheck
