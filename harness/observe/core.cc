#include "observe/faults.h"
#include "observe/sitting.h"

namespace warpcheck {
namespace {

class CoreSitting : public Sitting {
 public:
  CoreSitting(const SittingSetup &setup, const Job &job) : Sitting(setup), job_(job) {
    ready_ = guarded(job, observed_, [&] { start_session({&job}); });
  }

  std::vector<Observed> run() override {
    if (ready_ && dump_core()) {
      session_->connection().allow(setup_.timeout);
      guarded(job_, observed_, [&] {
        const Answer opened = session_->open_core("gpu.core");
        if (opened.ok) observe_fault(*session_, job_, opened.text, session_->focus(), observed_);
        observed_.fill(job_.checks, Observation::of(opened));
      });
    }
    session_->connection().close();
    observed_.transcript = transcript_from(1);
    return {observed_};
  }

 private:
  bool dump_core() {
    Environment environment = environment_for({&job_});
    environment["CUDA_ENABLE_COREDUMP_ON_EXCEPTION"] = "1";
    environment["CUDA_COREDUMP_FILE"] = "gpu.core";
    // A dump of the host would hold all of the driver's mappings: many gigabytes.
    environment["CUDA_COREDUMP_GENERATION_FLAGS"] = "skip_abort";
    const Finished finished = run_command({{job_.program.file}, environment, scratch_.path()}, setup_.timeout);
    session_->connection().note("with no debugger, the program " + finished.exit.text() + ": " +
                                printable(finished.output));
    if (finished.exit.timed_out) {
      observed_.fill(job_.checks, {Observation::Kind::timed_out, "the program did not end in time"});
    } else if (!is_file(scratch_ / "gpu.core")) {
      observed_.fill(job_.checks, {Observation::Kind::not_reached, "the program left no GPU core dump"});
    }
    return observed_.checks.empty();
  }

  const Job &job_;
  Observed observed_;
  bool ready_ = false;
};

}  // namespace

std::unique_ptr<Sitting> prepare_core(const SittingSetup &setup, const Job &job) {
  return std::make_unique<CoreSitting>(setup, job);
}

}  // namespace warpcheck
