#include "observe/dump.h"

#include "base/error.h"
#include "observe/reader.h"

namespace warpcheck {

DumpSitting::DumpSitting(const SittingSetup &setup, const fs::path &dump) : Sitting(setup) {
  if (!is_file(dump)) fail("{}: no such file", dump.string());
  if (read_head(dump, 4) != "\177ELF")
    fail("{} is not a GPU core dump; if it is compressed, unpack it first", dump.string());
  // Under a plain name, since versions differ in how they take quotes and spaces.
  fs::create_symlink(fs::absolute(dump), scratch_ / "gpu.core");
  try {
    start_session({});
    const Answer opened = session_->open_core("gpu.core");
    std::string error = opened.text;
    const auto frames = opened.ok ? session_->backtrace(error) : std::nullopt;
    if (!frames || frames->empty()) fail("cuda-gdb cannot open {}: {}", dump.string(), error);
    stop_ = frames->front();
  } catch (const DebuggerLost &lost) {
    fail("cuda-gdb cannot open {}: {}", dump.string(), lost.what());
  }
  if (stop_.file.empty()) fail("{} was taken in {}; was it built with -G?", dump.string(), frame_text(stop_));
}

std::vector<Observed> DumpSitting::run() {
  std::vector<Observed> answers;
  for (const Job *job : jobs_) {
    Observed &observed = answers.emplace_back();
    session_->connection().allow(setup_.timeout);
    guarded(*job, observed, [&] {
      for (const Check *check : job->checks) {
        const std::optional<Frame> frame = session_->switch_focus(check->place.focus);
        if (frame && is_at(*frame, job->subject->line_of(*check)))
          read_checks(*session_, *job->subject, {check}, observed, false);
        observed.fill({check},
                      {Observation::Kind::not_reached,
                       frame ? "in the dump, that thread is at " + frame_text(*frame) : "the dump has no such thread"});
      }
    });
    observed.transcript = transcript_from(1);
  }
  session_->connection().close();
  return answers;
}

}  // namespace warpcheck
