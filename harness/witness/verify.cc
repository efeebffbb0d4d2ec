#include "witness/verify.h"

#include "base/error.h"
#include "base/parallel.h"
#include "judge/verdict.h"
#include "process/interrupt.h"
#include "run/plan.h"
#include "run/run.h"
#include "run/selection.h"
#include "witness/witness.h"

namespace warpcheck {
namespace {

using Finding = std::pair<Confirmation::Kind, std::string>;
constexpr auto confirmed = Confirmation::Kind::confirmed;
constexpr auto contradicted = Confirmation::Kind::contradicted;
constexpr auto not_verifiable = Confirmation::Kind::not_verifiable;

bool is_witnessed(const Check &check) {
  return is_value(check.kind) || check.kind == CheckKind::type || check.kind == CheckKind::output;
}

// Moves the types that follow the witness's numbers to where the judge looks for them.
void take_shapes(Value &value, const std::string &path, std::map<std::string, Shape> &shapes) {
  if (value.text != "0x1" && !value.symbol.empty()) shapes[path].type = std::exchange(value.symbol, "");
  for (Value &item : value.items) {
    const std::string step = item.name.empty() ? "[0]" : (item.name.starts_with('<') ? "" : "." + item.name);
    take_shapes(item, path + step, shapes);
  }
}

Finding judged(const Case &subject, const Check &check, const Observation &observation) {
  const Verdict verdict = judge(subject, check, observation);
  return verdict.outcome == Outcome::pass ? Finding{confirmed, verdict.observed}
                                          : Finding{contradicted, verdict.message};
}

// An arrival that was not reported may still have happened.
std::optional<std::string> why_silence_proves_nothing(const Case &subject, const Check &check, const Exit &exit) {
  if (!exit.ok()) return "the program " + exit.text();
  if (check.place.side == Side::host) return std::nullopt;
  if (has(subject.trials, Trial::fault) || has(subject.trials, Trial::core)) return "a fault may have lost the report";
  if (subject.build.device_code == BuildSpec::DeviceCode::runtime) return "the copy may not have compiled as it ran";
  return std::nullopt;
}

class CaseVerifier {
 public:
  CaseVerifier(WitnessStand &stand, const Case &subject, const FlagSet &flags,
               const std::map<const Check *, std::string> &skips)
      : stand_(stand), subject_(subject), flags_(flags) {
    for (const Check &check : subject.checks) {
      if (!is_witnessed(check)) continue;
      if (skips.contains(&check)) {
        findings_[&check] = {not_verifiable, skips.at(&check)};
      } else {
        (check.kind == CheckKind::output ? outputs_ : reads_).push_back(&check);
      }
    }
  }

  void build() {
    if (reads_.empty() && outputs_.empty()) return;
    witness_ = stand_.build(subject_, flags_, reads_);
    for (const Question &question : witness_.questions) {
      if (!question.why_not.empty()) findings_[question.check] = {not_verifiable, question.why_not};
    }
    const Program &program = witness_.program;
    if (program.built()) return;
    if (program.outcome != Outcome::skipped) broken_ = program.log;
    const std::string reason = broken_.empty() ? program.log : "the case does not build: " + first_error(program.log);
    for (const auto &checks : {reads_, outputs_}) {
      for (const Check *check : checks) findings_[check] = {not_verifiable, reason};
    }
  }

  // False if all that is amiss could come of a GPU that was busy.
  bool run() {
    if (witness_.program.file.empty()) return true;
    const Hearing hearing = stand_.hear(subject_, witness_);
    bool complete = true;
    bool value_differs = false;
    for (size_t i = 0; i < reads_.size(); ++i) {
      const Testimony &testimony = hearing.testimonies[i];
      Finding &finding = findings_[reads_[i]] = {not_verifiable, testimony.text};
      if (testimony.kind == Testimony::Kind::given) {
        finding = weigh_answer(subject_, *reads_[i], testimony.text);
        value_differs = value_differs || (finding.first == contradicted && reads_[i]->place.side == Side::device);
      } else if (testimony.kind == Testimony::Kind::never_arrived) {
        const auto doubt = why_silence_proves_nothing(subject_, *reads_[i], hearing.exit);
        finding = doubt ? Finding{not_verifiable, "no report came: " + *doubt} : Finding{contradicted, testimony.text};
        complete = false;
      }
    }
    // The reports may have disturbed the program, so only the original can contradict its output.
    if (!weigh_outputs(hearing)) {
      const Witness plain{.program = stand_.build_plain(subject_, flags_)};
      complete = plain.program.built() && weigh_outputs(stand_.hear(subject_, plain)) && complete;
    }
    return complete || value_differs;
  }

  const std::string &broken() const { return broken_; }

  void add_to(std::vector<Confirmation> &all) const {
    for (const auto &[check, finding] : findings_) {
      all.push_back({finding.first, finding.second, subject_.name, subject_.xml, *check});
    }
  }

 private:
  bool weigh_outputs(const Hearing &hearing) {
    bool all = true;
    for (const Check *check : outputs_) {
      const bool ended = hearing.exit.signal == 0 && !hearing.exit.timed_out;
      findings_[check] = ended ? judged(subject_, *check, {Observation::Kind::seen, hearing.output})
                               : Finding{contradicted, "the program " + hearing.exit.text()};
      all = all && findings_[check].first == confirmed;
    }
    return all;
  }

  WitnessStand &stand_;
  const Case &subject_;
  const FlagSet &flags_;
  std::vector<const Check *> reads_;
  std::vector<const Check *> outputs_;
  Witness witness_;
  std::string broken_;
  std::map<const Check *, Finding> findings_;
};

}  // namespace

Finding weigh_answer(const Case &subject, const Check &check, const std::string &text) {
  if (check.kind == CheckKind::type) {
    if (text.starts_with('=')) return {confirmed, text.substr(1)};
    return {contradicted, fmt::format("the type of {} is {}, expected {}", check.expression, text, check.expected)};
  }
  std::optional<Value> value = parse_value(text);
  if (!value) return {not_verifiable, "the program's report is no value: " + text};
  Observation observation{Observation::Kind::seen};
  take_shapes(*value, "", observation.shapes);
  observation.text = value_text(*value);
  return judged(subject, check, observation);
}

std::string_view name_of(Confirmation::Kind kind) {
  return std::array{"confirmed", "contradicted", "not verifiable"}.at(static_cast<size_t>(kind));
}

std::vector<Confirmation> verify_cases(RunOptions options, bool build_only, const VerifyProgress &progress) {
  if (options.flags.empty()) options.flags = {"debug"};
  const Suite suite = select_suite(options, corpus_stock());
  if (suite.flag_sets.size() > 1) fail("give --flags one flag set");
  const bool no_gpu = options.no_gpu;
  options.no_gpu = no_gpu || build_only;
  WitnessStand stand(options);
  std::map<const Check *, std::string> skips;
  const Circumstances here{stand.toolchain().identity.nvcc.version, stand.capability(), no_gpu};
  for (const Skip &skip : make_plan(suite, here).skips) skips[skip.check] = skip.reason;

  std::vector<CaseVerifier> verifiers;
  verifiers.reserve(suite.cases.size());
  for (const Case &subject : suite.cases) verifiers.emplace_back(stand, subject, suite.flag_sets.front(), skips);
  std::mutex mutex;
  std::vector<size_t> doubtful;
  size_t done = 0;
  for_each_index(verifiers.size(), cores_to_use(options), [&](size_t index) {
    throw_if_interrupted();
    verifiers[index].build();
    const bool settled = build_only || verifiers[index].run();
    const std::lock_guard lock(mutex);
    if (!settled && !no_gpu) doubtful.push_back(index);
    progress(++done, verifiers.size());
  });
  // A GPU in exclusive mode, or short of memory, serves one program at a time.
  for (const size_t index : doubtful) verifiers[index].run();

  if (verifiers.size() == 1 && !verifiers.front().broken().empty()) {
    fail("{} does not build:\n{}", display_path(suite.cases.front().source), verifiers.front().broken());
  }
  std::vector<Confirmation> all;
  for (const CaseVerifier &verifier : verifiers) verifier.add_to(all);
  // A case about the compiler expects the output that a sound one gives, and a program that lives to report.
  for (const KnownFault &fault : suite.known_faults) {
    if (!fault.compiler.holds(stand.toolchain().identity.nvcc.version)) continue;
    for (Confirmation &one : all) {
      if (one.kind != contradicted || (one.check.kind != CheckKind::output && fault.outcome != Outcome::crash))
        continue;
      if (one.case_name != fault.case_name || one.check.id != fault.check) continue;
      one.kind = not_verifiable;
      one.detail = fmt::format("the known fault {} spoils it: {}", fault.id, one.detail);
    }
  }
  return all;
}

}  // namespace warpcheck
