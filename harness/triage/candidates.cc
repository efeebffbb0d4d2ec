#include "triage/candidates.h"

#include <future>

#include "base/error.h"
#include "base/parallel.h"
#include "cases/case_file.h"
#include "judge/verdict.h"
#include "run/run.h"
#include "triage/own_word.h"

namespace warpcheck {
namespace {

bool defines_main(const std::string &source) {
  const std::string packed = join(words(source), "");
  const size_t start = packed.find("intmain(");
  const size_t end = packed.find(')', start);
  return end != std::string::npos && packed.substr(end).starts_with("){");
}

// Programs that are asked together need names of their own.
fs::path twin_of(const Case &subject, size_t number) {
  fs::path twin = subject.folder() / fmt::format("candidate-{}.cu", number);
  fs::copy_file(subject.source, twin);
  fs::copy_file(subject.xml, fs::path(twin).replace_extension(".xml"));
  return twin;
}

}  // namespace

Candidates::Candidates(const Failure &failure, const CaseCopy &copy, Clock::time_point deadline)
    : failure_(failure),
      copy_(copy),
      deadline_(deadline),
      builder_(failure.toolchain, failure.capability, cache_, failure.options.build_timeout()),
      flags_(failure.flags) {
  if (failure.result.last.outcome == Outcome::build_error) return;
  // A cut must not bring a read of a variable that was never set, or a function that returns nothing. Such a program
  // can show the fault by luck, and nobody would act on it.
  FlagSet strict = flags_;
  strict.flags.emplace_back("--diag-error=549,940");
  if (builder_.get(failure.subject, strict, Form::executable).built()) flags_ = std::move(strict);
}

std::vector<bool> Candidates::sift(const Strings &texts) {
  // A compiler can fail before it misses main, but then no better compiler could pass.
  const bool needs_main = defines_main(copy_.files.at(copy_.program));
  std::vector<Candidate *> fresh;
  for (const std::string &text : texts) {
    const auto [entry, added] = known_.try_emplace(text);
    if (!added || is_late() || (needs_main && !defines_main(text))) continue;
    CaseCopy variant = copy_;
    variant.files.at(variant.program) = text;
    const fs::path program = write_case_copy(variant, failure_, folder_ / std::to_string(known_.size()));
    try {
      entry->second.subject = read_case({failure_.subject.name, program, fs::path(program).replace_extension(".xml")});
      fresh.push_back(&entry->second);
    } catch (const Error &) {
      continue;  // a label is gone
    }
  }
  tries_ += fresh.size();

  const size_t cores = cores_to_use(failure_.options);
  auto built = std::async(std::launch::async, [&] {
    for_each_index(fresh.size(), cores, [&](size_t i) {
      fresh[i]->program =
          is_late() ? Program{.outcome = Outcome::skipped} : builder_.get(fresh[i]->subject, flags_, Form::executable);
    });
  });
  if (failure_.result.last.outcome == Outcome::build_error) {
    built.get();
    for (Candidate *one : fresh) {
      const Verdict verdict = judge_build(failure_.check, one->program);
      one->sifted = same_fault(failure_.result.last, {verdict.outcome, true, verdict.observed});
    }
  } else {
    // With cores to spare, the programs are asked without waiting to see which of them build.
    if (fresh.size() == 1 || 2 * fresh.size() > cores) built.wait();
    const bool all_built = built.wait_for(Seconds(0)) == std::future_status::ready;
    const bool late = is_late();
    std::vector<Candidate *> asked;
    std::vector<fs::path> twins;
    for (Candidate *one : fresh) {
      if (late || (all_built && !one->program.built())) continue;
      asked.push_back(one);
      twins.push_back(twin_of(one->subject, asked.size()));
    }
    const std::vector<std::optional<Confirmation>> answers = ask_programs(failure_, twins);
    built.get();
    for (size_t i = 0; i < asked.size(); ++i) {
      const std::optional<Confirmation> &said = answers[i];
      asked[i]->sifted = asked[i]->program.built() && said && said->kind == Confirmation::Kind::confirmed;
    }
  }
  std::vector<bool> passed;
  for (const std::string &text : texts) passed.push_back(known_.at(text).sifted);
  return passed;
}

bool Candidates::still_shows(const std::string &text) {
  if (!sift({text}).front() || is_late()) return false;
  Candidate &one = known_.at(text);
  for (const Result &result : try_once(failure_, one.subject, one.program).results) {
    if (result.check != failure_.check.id || !same_fault(failure_.result.last, result.last)) continue;
    result_ = result;
    labels_ = one.subject.labels;
    return true;
  }
  one.sifted = false;
  return false;
}

void Candidates::update(Failure &failure) const {
  if (!result_) return;
  failure.result.last = result_->last;
  failure.result.message = result_->message;
  for (const auto &[label, line] : labels_) failure.subject.labels.at(label).line = line.line;
}

}  // namespace warpcheck
