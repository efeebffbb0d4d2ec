#include "observe/sitting.h"

namespace warpcheck {
namespace {

// A plain executable in a session of its own.
class AloneSitting : public Sitting, Target {
 public:
  AloneSitting(const SittingSetup &setup, const Job &job) : Sitting(setup), observer_(make_observer(job)) {
    ready_ = guarded(job, observer_->observed, [&] {
      start_session({&job});
      const Answer loaded = session_->load(job.program.file);
      if (!loaded.ok) throw DebuggerLost(Outcome::crash, "cuda-gdb cannot load the program: " + loaded.text);
      // In files, so that nothing the program prints can pass for the debugger's words.
      session_->console("set args </dev/null >program.out 2>program.err");
      if (!job.subject->script.empty()) source_script(job);
      observer_->arm(*session_);
    });
  }

  std::vector<Observed> run() override {
    const Job &job = observer_->job();
    Observed &observed = observer_->observed;
    session_->connection().allow(setup_.timeout);
    if (ready_) guarded(job, observed, [&] { observer_->observe(*this); });
    session_->connection().close();
    note_output("stdout", scratch_ / "program.out");
    note_output("stderr", scratch_ / "program.err");
    const std::string errors = read_head(scratch_ / "program.err", 4096).value_or("");
    const std::string library = fs::path(between(errors, "error while loading shared libraries: ", ": ")).filename();
    if (is_asked_for(library)) {
      observed.checks.clear();
      observed.fill(job.checks, {Observation::Kind::skipped, library + " cannot be loaded here"});
    }
    observed.transcript = transcript_from(1);
    return {observed};
  }

 private:
  bool is_asked_for(std::string_view library) const {
    return std::ranges::any_of(observer_->job().subject->build.libraries,
                               [&](const std::string &name) { return library.starts_with("lib" + name + ".so"); });
  }

  void source_script(const Job &job) {
    const fs::path &script = job.subject->script;
    const bool no_python = script.extension() == ".py" && !session_->console("python pass").ok;
    const Answer answer =
        no_python ? Answer{false, "this cuda-gdb has no Python"} : session_->console("source " + script.string());
    for (const Check *check : job.checks) {
      if (answer.ok || check->kind != CheckKind::printed) continue;
      observer_->observed.checks[check] = {no_python ? Observation::Kind::skipped : Observation::Kind::refused,
                                           answer.text};
    }
  }

  Session &session() override { return *session_; }
  bool is_shared() const override { return false; }
  Stop resume(Move move) override { return session_->resume(std::exchange(started_, true) ? move : Move::run); }
  Stop run_to_end() override { return onward(); }
  std::string output() const override { return read_head(scratch_ / "program.out", 16 * mebibyte).value_or(""); }

  std::unique_ptr<Observer> observer_;
  bool ready_ = false;
  bool started_ = false;
};

}  // namespace

std::unique_ptr<Sitting> prepare_alone(const SittingSetup &setup, const Job &job) {
  return std::make_unique<AloneSitting>(setup, job);
}

}  // namespace warpcheck
