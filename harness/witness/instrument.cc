#include "witness/instrument.h"

#include <fmt/format.h>

#include "base/resources.h"
#include "witness/printer.h"
#include "witness/source_text.h"

namespace warpcheck {
namespace {

using LineStart = SourceText::Line::Start;

// Every label at which the question needs to know of arrivals.
Strings labels_passed(const Question &question) {
  Strings labels = {question.check->place.label};
  for (const Strings &step : question.route) labels.insert(labels.end(), step.begin(), step.end());
  return labels;
}

template <typename Item>
void add_once(std::vector<Item> &items, const Item &item) {
  if (!has(items, item)) items.push_back(item);
}

class Instrumenter {
 public:
  Instrumenter(const Case &subject, const std::vector<Question> &questions)
      : subject_(subject), questions_(questions), texts_(source_texts(subject)), limit_(arrival_limit(questions)) {
    for (const auto &entry : texts_) called_.merge(entry.second.called_names());
    for (size_t i = 0; i < questions.size(); ++i) {
      const Question &question = questions[i];
      if (!question.why_not.empty()) continue;
      for (const std::string &label : labels_passed(question)) add_once(passing_[label], i);
      if (!question.caller.empty()) calling_[question.caller].push_back(i);
      if (question.check->place.side == Side::device) add_once(result_.threads, question.check->place.focus);
    }
    for (const auto &entry : subject.labels) result_.labels.push_back(entry.first);
  }

  Instrumented finish(const Alterations &alterations) {
    // At one spot, a call on the line above ends first, and a call on this line starts last.
    for (const auto &[label, asked] : calling_) end_call(label, asked);
    for (const auto &[label, asked] : passing_) add_arrival(label, asked);
    for (const auto &[label, asked] : calling_) start_call(label, asked);
    if (needs_room(alterations.poison.has_value()))
      texts_.at(subject_.source).insert_at_start_of_main(" warpcheck_witness::make_room();");
    for (auto &[file, text] : texts_) {
      if (alterations.public_members) text.make_members_public();
      if (alterations.poison) add_poison(file, *alterations.poison, alterations.uninitialised);
      if (!passing_.empty()) {
        text.redirect_calls("nvrtcCompileProgram", "warpcheck_witness::compile_for_device<nvrtcCompileProgram>");
      }
      text.prepend(prelude());
      result_.files[file] = text.rewritten();
    }
    return result_;
  }

 private:
  long number_of(const std::string &label) const {
    return std::ranges::find(result_.labels, label) - result_.labels.begin();
  }

  // A compiler's error gives the line's number, and so tells whose fault it is.
  std::string line_for(const std::vector<size_t> &asked, const std::string &code) {
    const int number = 1'000'000 + 10 * static_cast<int>(result_.blame.size());
    result_.blame[number] = asked;
    return fmt::format("#line {}\n{}\n", number, code);
  }

  std::string answer_at(const std::string &label, size_t index) {
    const Question &question = questions_[index];
    const Check &check = *question.check;
    // Each module counts arrivals by itself, so the wanted one may have any count up to its own.
    const bool many_modules = subject_.build.device_code == BuildSpec::DeviceCode::runtime ||
                              (!subject_.build.sources.empty() && subject_.labels.at(label).file.extension() != ".cu");
    const std::string code = question.caller.empty() ? reading_code(check, called_)
                                                     : fmt::format("warpcheck_tag.ask_caller({}, {});",
                                                                   number_of(question.caller), question.nth_caller);
    return line_for({index}, fmt::format("if (warpcheck_tag.asks({}, {}, {}, {})) {{ {} }}", index,
                                         result_.thread_number(check.place),
                                         question.open_ended() || many_modules ? 1 : check.place.hit,
                                         question.open_ended() ? limit_ : check.place.hit, code));
  }

  void add_arrival(const std::string &label, const std::vector<size_t> &asked) {
    const auto &[file, line] = subject_.labels.at(label);
    const bool sole = texts_.at(file).describe(line).start == LineStart::sole_body;
    std::string lines = line_for(asked, fmt::format("{}{{ warpcheck_witness::WarpPause warpcheck_pause; "
                                                    "warpcheck_witness::Arrival warpcheck_tag({}, {});",
                                                    sole ? "if (({ " : "", number_of(label), limit_));
    for (const size_t index : asked) {
      if (has(questions_[index].sites(), label)) lines += answer_at(label, index);
    }
    texts_.at(file).insert_before(line, lines + line_for(asked, sole ? "} false; })) {} else" : "}"));
  }

  void start_call(const std::string &label, const std::vector<size_t> &asked) {
    const long number = number_of(label);
    std::string lines = line_for(
        asked, fmt::format("auto warpcheck_reader{} = [&](const warpcheck_witness::Tag &warpcheck_tag) {{", number));
    for (const size_t index : asked) {
      lines += line_for({index}, fmt::format("if (warpcheck_tag.piece == {}) {{ {} }}", index,
                                             reading_code(*questions_[index].check, called_)));
    }
    lines += line_for(
        asked, fmt::format("}}; warpcheck_witness::Caller warpcheck_call{0}({0}, warpcheck_reader{0});", number));
    const auto &[file, line] = subject_.labels.at(label);
    texts_.at(file).insert_before(line, lines);
  }

  void end_call(const std::string &label, const std::vector<size_t> &asked) {
    const auto &[file, line] = subject_.labels.at(label);
    if (!texts_.at(file).describe(line).ends_statement) return;
    texts_.at(file).insert_before(line + 1,
                                  line_for(asked, fmt::format("warpcheck_call{}.leave();", number_of(label))));
  }

  void add_poison(const fs::path &file, int byte, const std::vector<LocalVariable> &locals) {
    SourceText &text = texts_.at(file);
    text.redirect_calls("cudaMalloc", fmt::format("warpcheck_witness::allocate_poisoned<{}>", byte));
    for (const auto &[declared, name] : locals) {
      if (declared.file != file) continue;
      text.insert_at(text.declaration_of(name, declared.line).end,
                     fmt::format(" warpcheck_witness::poison({}, {});", name, byte));
    }
  }

  // Only where needed: making room starts CUDA earlier than the program would.
  bool needs_room(bool sizes_unknown) const {
    return std::ranges::any_of(questions_, [&](const Question &question) {
      const std::string &expected = question.check->expected;
      return question.why_not.empty() && question.check->place.side == Side::device &&
             (sizes_unknown || !question.caller.empty() || expected.size() > 1000 || contains(expected, "<repeats"));
    });
  }

  std::string prelude() const {
    std::string choice;
    for (size_t i = 0; i < result_.threads.size(); ++i) {
      const auto &[block, thread] = result_.threads[i];
      for (size_t axis = 0; axis < 3; ++axis) {
        choice += fmt::format("threadIdx.{0} == {1}U && blockIdx.{0} == {2}U {3}", "xyz"[axis], thread[axis],
                              block[axis], axis < 2 ? "&& " : fmt::format("? {} : ", i + 1));
      }
    }
    return fmt::format(
        "#ifndef WARPCHECK_LABELS\n#define WARPCHECK_LABELS {}\n#define WARPCHECK_THREADS {}\n"
        "#define WARPCHECK_THREAD_NUMBER {}-1\n{}#endif\n",
        result_.labels.size() + 1, result_.threads.size() + 1, choice, resource("witness.h"));
  }

  const Case &subject_;
  const std::vector<Question> &questions_;
  std::map<fs::path, SourceText> texts_;
  unsigned limit_;
  std::set<std::string> called_;
  std::map<std::string, std::vector<size_t>> passing_;
  std::map<std::string, std::vector<size_t>> calling_;
  Instrumented result_;
};

}  // namespace

int Instrumented::thread_number(const Place &place) const {
  return place.side == Side::host ? 0 : static_cast<int>(std::ranges::find(threads, place.focus) - threads.begin()) + 1;
}

void rule_out_by_source(const Case &subject, std::vector<Question> &questions) {
  const std::map<fs::path, SourceText> texts = source_texts(subject);
  std::map<std::string, SourceText::Line> lines;
  for (const auto &[label, at] : subject.labels) lines[label] = texts.at(at.file).describe(at.line);
  for (Question &question : questions) {
    if (!question.why_not.empty()) continue;
    for (const std::string &label : labels_passed(question)) {
      if (lines.at(label).start == LineStart::other) {
        question.why_not = fmt::format("the line of @{} does not start a statement", label);
      } else if (lines.at(label).loops && (question.open_ended() || question.check->place.hit > 1)) {
        question.why_not = fmt::format("the compiler decides how often a debugger stops on the loop at @{}", label);
      }
    }
    if (!question.caller.empty() && lines.at(question.caller).start != LineStart::statement) {
      question.why_not = fmt::format("the call at @{} does not start a statement in braces", question.caller);
    }
  }
}

Instrumented instrument(const Case &subject, const std::vector<Question> &questions, const Alterations &alterations) {
  return Instrumenter(subject, questions).finish(alterations);
}

}  // namespace warpcheck
