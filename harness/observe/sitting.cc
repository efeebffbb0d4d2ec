#include "observe/sitting.h"

#include <fmt/format.h>

namespace warpcheck {

Environment Sitting::environment_for(const std::vector<const Job *> &jobs) const {
  Environment environment = setup_.toolchain->debug_environment;
  // A folder of its own also gives cuda-gdb a lock file and sockets of its own.
  environment["TMPDIR"] = scratch_.path();
  environment["CUDA_VISIBLE_DEVICES"] = setup_.gpu;
  if (!setup_.toolchain->home.empty()) environment["CUDA_HOME"] = setup_.toolchain->home;
  std::set<fs::path> folders;
  for (const Job *job : jobs) {
    for (const fs::path &library : job->program.libraries) folders.insert(library.parent_path());
    for (const auto &[name, value] : job->subject->environment) environment[name] = value;
  }
  for (const fs::path &folder : folders) prepend_folder(environment, "LD_LIBRARY_PATH", folder);
  return environment;
}

void Sitting::start_session(const std::vector<const Job *> &jobs) {
  const Command command{.arguments = {setup_.toolchain->paths.cuda_gdb},
                        .environment = environment_for(jobs),
                        .folder = scratch_.path(),
                        .file_size_limit = 1024 * mebibyte};
  session_.emplace(setup_.connect(command), setup_.transcript.empty() ? "" : setup_.results_folder / setup_.transcript);
  session_->connection().allow(setup_.timeout);
  session_->configure();
  std::map<fs::path, fs::path> moved;
  for (const Job *job : jobs) {
    for (const fs::path &file : job->subject->files) {
      const fs::path relative = file.parent_path().lexically_relative(job->subject->folder());
      const fs::path built = (job->program.built_in / relative / file.filename()).lexically_normal();
      if (!job->program.built_in.empty() && built != file) moved.emplace(built.parent_path(), file.parent_path());
    }
  }
  for (const auto &[from, to] : moved) session_->substitute_path(from, to);
}

bool Sitting::guarded(const Job &job, Observed &observed, const std::function<void()> &work) {
  try {
    work();
    return true;
  } catch (const DebuggerLost &lost) {
    observed.fill(
        job.checks,
        {lost.outcome == Outcome::timeout ? Observation::Kind::timed_out : Observation::Kind::crashed, lost.what()});
    return false;
  }
}

std::string Sitting::transcript_from(size_t first_line) {
  if (setup_.transcript.empty() || !session_) return "";
  return fmt::format("{}:{}-{}", setup_.transcript.string(), first_line, session_->connection().transcript_lines());
}

std::unique_ptr<Observer> make_observer(const Job &job) {
  if (job.trial == Trial::breakpoint) return make_breakpoint_observer(job);
  return job.trial == Trial::fault ? make_fault_observer(job) : make_stops_observer(job);
}

}  // namespace warpcheck
