#include "observe/sitting.h"

#include <fmt/format.h>

#include "base/c_string.h"
#include "observe/program_environment.h"

namespace warpcheck {

Environment Sitting::environment_for(const std::vector<const Job *> &jobs) const {
  Environment environment = program_environment(*setup_.toolchain, setup_.gpu, scratch_.path(), jobs);
  if (setup_.gpu.empty()) {
    // cuda-gdb kills a program whose driver finds no GPU. One that cannot load the driver runs as on a machine with
    // none.
    write_file(scratch_ / "no-driver/libcuda.so.1", "");
    prepend_folder(environment, "LD_LIBRARY_PATH", scratch_ / "no-driver");
  }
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
  for (const Job *job : jobs) {
    if (job->program.built_in.empty()) continue;
    for (const fs::path &file : job->subject->files) {
      const fs::path built =
          (job->program.built_in / file.lexically_relative(job->subject->folder())).lexically_normal();
      if (built != file) session_->substitute_path(built, file);
      // nvcc spells an accent in a path as octal escapes, and 13.2 drops their backslashes in host code. Only a case
      // about such a folder should mind.
      const std::string quoted = c_quote(built.string());
      const std::string escaped = quoted.substr(1, quoted.size() - 2);
      if (escaped == built || !job->subject->build.surroundings.source_folder.empty()) continue;
      for (const std::string &spelling : {escaped, replace_all(escaped, "\\", "")})
        session_->substitute_path(spelling, file);
    }
  }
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

void Sitting::note_output(std::string_view mark, const fs::path &file) {
  for (const std::string &line : split(read_head(file, 8192).value_or(""), '\n')) {
    if (!line.empty()) session_->connection().note(fmt::format("{}: {}", mark, line));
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
