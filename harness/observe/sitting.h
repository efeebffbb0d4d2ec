#pragma once

#include <functional>

#include "observe/observer.h"
#include "toolchain/toolchain.h"

namespace warpcheck {

struct SittingSetup {
  const Toolchain *toolchain = nullptr;
  std::string gpu;  // for CUDA_VISIBLE_DEVICES; empty hides every GPU
  Seconds timeout{60};
  fs::path results_folder;
  fs::path transcript;  // below that folder; empty keeps none
  std::function<std::unique_ptr<Wire>(Command)> connect = start_debugger;
};

// One debugger session, from start to exit, for one job or several. Making one does all that needs no GPU, so that it
// can overlap with the sitting before.
class Sitting {
 public:
  virtual ~Sitting() = default;

  // One answer for each job, in order. After a crash or a hang the list ends early; it is never empty.
  virtual std::vector<Observed> run() = 0;

  // Hears of a job that has run to its end while the session goes on. run() still returns that answer.
  std::function<void(size_t job, const Observed &)> on_answer = [](size_t, const Observed &) {};

  size_t resumes() const { return session_ ? session_->resumes() : 0; }

 protected:
  explicit Sitting(SittingSetup setup) : setup_(std::move(setup)) {}

  Environment environment_for(const std::vector<const Job *> &jobs) const;
  // Starts the debugger in the scratch folder, and tells it where the jobs' sources are now.
  void start_session(const std::vector<const Job *> &jobs);
  // Runs `work`. If the debugger is lost, the job's remaining checks get the blame, and the answer is false.
  static bool guarded(const Job &job, Observed &observed, const std::function<void()> &work);
  // Puts the start of what a program printed into the transcript.
  void note_output(std::string_view mark, const fs::path &file);
  std::string transcript_from(size_t first_line);

  SittingSetup setup_;
  TempDir scratch_;
  std::optional<Session> session_;
};

std::unique_ptr<Observer> make_observer(const Job &job);

std::unique_ptr<Sitting> prepare_alone(const SittingSetup &setup, const Job &job);
// `carrier` is the program that loads the jobs' libraries and calls their mains in turn.
std::unique_ptr<Sitting> prepare_shared(const SittingSetup &setup, const std::vector<const Job *> &jobs,
                                        const fs::path &carrier);
// Runs the program with no debugger, and opens the GPU core dump that its fault leaves.
std::unique_ptr<Sitting> prepare_core(const SittingSetup &setup, const Job &job);

}  // namespace warpcheck
