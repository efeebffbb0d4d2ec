#include <fmt/format.h>

#include "observe/sitting.h"

namespace warpcheck {
namespace {

// Many cases, one after another, in the carrier's process. resources/carrier.cpp describes the files.
//
// Resuming is what costs. So when a case has been seen and only has to run to its end, the next one is armed first, and
// one resume does for both: the stop that it brings is kept for the next case.
class SharedSitting : public Sitting, Target {
 public:
  SharedSitting(const SittingSetup &setup, const std::vector<const Job *> &jobs, const fs::path &carrier)
      : Sitting(setup) {
    std::string programs;
    for (const Job *job : jobs) {
      observers_.push_back(make_observer(*job));
      programs += job->program.file.string() + "\n";
    }
    write_file(scratch_ / "programs", programs);
    Observed ignored;
    guarded(*jobs.front(), ignored, [&] {
      start_session(jobs);
      session_->load(carrier);
      session_->console("set args </dev/null >carrier.out 2>carrier.err");
      session_->break_at_function("warpcheck_gate");
      // What a case prints as it is loaded belongs in its output, but there is no telling whose it is.
      alive_ = is_gate(session_->resume(Move::run)) && fs::file_size(scratch_ / "carrier.out") == 0;
    });
  }

  std::vector<Observed> run() override {
    // If the carrier never got going, every case is better off alone.
    std::vector<Observed> answers(alive_ ? 0 : observers_.size(), {.needs_own_process = true});
    for (; alive_ && index_ < observers_.size(); ++index_) {
      answers.push_back(run_one());
      if (alive_) on_answer(index_, answers.back());
    }
    session_->connection().close();
    return answers;
  }

 private:
  static bool is_gate(const Stop &stop) {
    return stop.kind == Stop::Kind::paused && stop.frame.function == "warpcheck_gate";
  }
  fs::path file_of(size_t index, std::string_view extension) const {
    return scratch_ / fmt::format("{}.{}", index, extension);
  }
  bool has_ended() const { return is_file(file_of(index_, "exit")); }

  // A kernel that an earlier case never launched keeps address 0, so its file seems to span the addresses of later
  // modules. cuda-gdb then finds no line there, or one of the wrong case.
  bool is_confused(const Frame &frame) const {
    if (is_in_case(frame, *observers_[index_]->job().subject)) return false;
    return frame.file.empty() ||
           std::ranges::any_of(observers_, [&](const auto &other) { return is_in_case(frame, *other->job().subject); });
  }

  void admit(size_t index) {
    const Job &job = observers_[index]->job();
    first_lines_.push_back(session_->connection().transcript_lines() + 1);
    session_->connection().note(fmt::format("{} under {}", job.subject->name, job.flags->name));
    observers_[index]->arm(*session_);
    write_file(scratch_ / "allowed", std::to_string(index + 1));
  }

  Observed run_one() {
    Observer &observer = *observers_[index_];
    session_->connection().allow(setup_.timeout);
    ended_ = false;
    const bool kept = guarded(observer.job(), observer.observed, [&] {
      if (kept_loss_) std::rethrow_exception(kept_loss_);
      if (first_lines_.size() == index_) admit(index_);
      observer.observe(*this);
      if (alive_) run_to_end();
    });
    alive_ = alive_ && kept;
    if (kept && !is_file(file_of(index_, "out"))) observer.observed.needs_own_process = true;
    note_output("stdout of " + observer.job().subject->name, file_of(index_, "out"));
    observer.observed.transcript = transcript_from(first_lines_.at(index_));
    return observer.observed;
  }

  Session &session() override { return *session_; }
  bool is_shared() const override { return true; }
  std::string output() const override { return read_head(file_of(index_, "out"), 16 * mebibyte).value_or(""); }

  Stop resume(Move move) override {
    if (ended_) return {.kind = Stop::Kind::exited};
    Stop stop = kept_stop_ ? *std::exchange(kept_stop_, std::nullopt) : session_->resume(move);
    if (has_ended()) {
      ended_ = true;
      const bool next_is_running = first_lines_.size() > index_ + 1;
      if (next_is_running) kept_stop_ = stop;
      alive_ = next_is_running || is_gate(stop);
      return {.kind = Stop::Kind::exited};
    }
    if (stop.kind == Stop::Kind::paused && stop.frame.focus && is_confused(stop.frame)) {
      observers_[index_]->observed.needs_own_process = true;
    }
    // After a device fault the context is spoilt for every later case.
    alive_ = stop.kind == Stop::Kind::paused || (stop.kind == Stop::Kind::signal && !stop.frame.focus);
    return stop;
  }

  Stop run_to_end() override {
    const size_t next = index_ + 1;
    session_->connection().allow(setup_.timeout);
    const bool still_to_resume = !ended_ && !kept_stop_;
    if (still_to_resume && next < observers_.size() && observers_[next]->arms_only_own_code()) admit(next);
    try {
      Stop stop = onward();
      while (stop.kind == Stop::Kind::paused) stop = onward();
      return stop;
    } catch (const DebuggerLost &) {
      if (!has_ended() || first_lines_.size() == next) throw;
      kept_loss_ = std::current_exception();
      ended_ = true;
      return {.kind = Stop::Kind::exited};
    }
  }

  std::vector<std::unique_ptr<Observer>> observers_;
  std::vector<size_t> first_lines_;  // in the transcript, for each case admitted so far
  size_t index_ = 0;
  bool alive_ = false;
  bool ended_ = false;
  std::optional<Stop> kept_stop_;
  std::exception_ptr kept_loss_;
};

}  // namespace

std::unique_ptr<Sitting> prepare_shared(const SittingSetup &setup, const std::vector<const Job *> &jobs,
                                        const fs::path &carrier) {
  return std::make_unique<SharedSitting>(setup, jobs, carrier);
}

}  // namespace warpcheck
