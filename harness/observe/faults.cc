#include "observe/faults.h"

#include "observe/observer.h"
#include "observe/reader.h"

namespace warpcheck {
namespace {

class FaultObserver : public Observer {
 public:
  using Observer::Observer;

  void arm(Session & /*session*/) override {}

  void observe(Target &target) override {
    const Stop stop = target.onward();
    if (stop.kind == Stop::Kind::signal)
      observe_fault(target.session(), job(), stop.detail, stop.frame.focus, observed);
    observed.fill(job().checks, cut_short_by(stop));
  }
};

}  // namespace

void observe_fault(Session &session, const Job &job, const std::string &account, const std::optional<Focus> &focus,
                   Observed &observed) {
  if (!focus) return observed.fill(job.checks, {Observation::Kind::not_reached, "no device thread is in focus"});

  // An assert or a trap stops inside the runtime's own function; the program's frame is above it.
  std::string error;
  const std::vector<Frame> frames = session.backtrace(error).value_or(std::vector<Frame>());
  const auto own = std::ranges::find_if(frames, [&](const Frame &frame) { return is_in_case(frame, *job.subject); });
  // A warp runs on a little after a bad access, so the frame's line may be past it.
  std::optional<Frame> line = session.faulting_line();
  if ((!line || !is_in_case(*line, *job.subject)) && own != frames.end()) line = *own;

  std::vector<const Check *> reads;
  for (const Check *check : job.checks) {
    if (check->kind == CheckKind::fault_kind) observed.checks[check] = Observation::of({true, account});
    if (check->kind == CheckKind::fault_thread) observed.checks[check] = Observation::of({true, focus_text(*focus)});
    if (check->kind == CheckKind::fault_line && line) observed.checks[check] = {Observation::Kind::seen, "", {{*line}}};
    if (is_read(check->kind) && check->place.focus == *focus) reads.push_back(check);
  }
  if (own == frames.end())
    return observed.fill(job.checks, Observation::of({false, "no frame is in the program's source"}));
  read_checks(session, *job.subject, reads, observed, false, static_cast<int>(own - frames.begin()));
  observed.fill(job.checks, {Observation::Kind::not_reached, "the fault was on " + focus_text(*focus)});
}

std::unique_ptr<Observer> make_fault_observer(const Job &job) { return std::make_unique<FaultObserver>(job); }

}  // namespace warpcheck
