#include "run/probe.h"

#include "base/error.h"
#include "base/scratch.h"
#include "judge/verdict.h"

namespace warpcheck {

void require_working_machine(const Suite &suite, Programs &programs, const SittingSetup &setup) {
  const std::string &name = setup.toolchain->identity.name;
  Job job{.subject = &suite.probe,
          .flags = &probe_flags(),
          .program = programs.get(suite.probe, probe_flags(), Form::executable)};
  if (!job.program.built()) {
    require_scratch_room();
    fail("toolchain {} cannot build a trivial kernel:\n{}\n`warpcheck doctor` looks for the cause.", name,
         printable(job.program.log));
  }
  const bool no_gpu = setup.gpu.empty();
  for (const Check &check : suite.probe.checks) {
    if (suite.probe.trials.at(check.trial) == Trial::stops && check.needs_gpu != no_gpu) job.checks.push_back(&check);
  }
  const Observed observed = prepare_alone(setup, job)->run().at(0);
  Strings causes;
  for (const Check *check : job.checks) {
    const Verdict verdict = judge(suite.probe, *check, observed.checks.at(check));
    if (no_gpu ? verdict.outcome != Outcome::not_reached : verdict.outcome == Outcome::pass) continue;
    const std::string cause = verdict.outcome == Outcome::wrong ? verdict.message : verdict.observed;
    if (!has(causes, cause)) causes.push_back(cause);
  }
  if (causes.empty()) return;
  require_scratch_room();
  const std::string all = printable(join(causes, "\n  "));
  fail("with toolchain {}, a trivial {} does not stop under cuda-gdb {}:\n  {}\n{}", name,
       no_gpu ? "program" : "kernel", setup.toolchain->identity.cuda_gdb.version, all,
       contains(all, "unknown ABI version") ? "This cuda-gdb is too old for the driver: use a newer one."
                                            : "`warpcheck doctor` looks for the cause.");
}

bool casts_doubt_on_gpu(const Job &job, const Observed &observed, bool first_try) {
  return std::ranges::any_of(observed.checks, [&](const auto &entry) {
    const auto &[check, observation] = entry;
    if (observation.kind == Observation::Kind::timed_out) return true;
    if (first_try || observed.needs_own_process) return false;
    const Outcome outcome = judge(*job.subject, *check, observation).outcome;
    // These take a stop on the device, and an answer from there.
    const bool gpu_answered = check->place.side == Side::device &&
                              has(std::array{Outcome::wrong, Outcome::unavailable, Outcome::missing}, outcome);
    return outcome != Outcome::pass && outcome != Outcome::skipped && !gpu_answered;
  });
}

}  // namespace warpcheck
