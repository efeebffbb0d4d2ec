#include "observe/observer.h"
#include "values/names.h"

namespace warpcheck {
namespace {

// Sets one breakpoint, and notes each stop until the program ends.
class BreakpointObserver : public Observer {
 public:
  explicit BreakpointObserver(const Job &job) : Observer(job), check_(*job.checks.at(0)), spec_(check_.breakpoint) {}

  bool arms_only_own_code() const override { return spec_.by == BreakpointSpec::By::line && !waits_for_launch(); }

  void arm(Session &session) override {
    if (spec_.by == BreakpointSpec::By::launch || waits_for_launch()) {
      breakpoint_ = session.console("set cuda break_on_launch application");
    } else {
      insert(session);
    }
  }

  void observe(Target &target) override {
    Session &session = target.session();
    if (breakpoint_.ok && waits_for_launch()) {
      const Stop stop = target.onward();
      if (stop.kind != Stop::Kind::paused) return observed.fill({&check_}, cut_short_by(stop));
      session.console("set cuda break_on_launch none");
      insert(session);
    }
    if (!breakpoint_.ok) return observed.fill({&check_}, Observation::of(breakpoint_));
    observed.checks[&check_] = spec_.refused ? try_bad_condition(target) : count_stops(target);
    if (spec_.by == BreakpointSpec::By::launch) session.console("set cuda break_on_launch none");
    session.remove_breakpoint(breakpoint_.text);
  }

 private:
  // Before 13.2, a condition on device code that is not yet loaded brings a question, which only a terminal can answer.
  bool waits_for_launch() const {
    return !spec_.condition.empty() && !spec_.refused && check_.place.side == Side::device;
  }

  void insert(Session &session) {
    const std::string condition = spec_.refused ? "" : spec_.condition;
    breakpoint_ = spec_.by == BreakpointSpec::By::function ? session.break_at_function(spec_.function, condition)
                                                           : session.break_at_line(line().file, line().line, condition);
  }

  const SourceLine &line() const { return job().subject->labels.at(check_.place.label); }

  Observation count_stops(Target &target) const {
    Observation observation{Observation::Kind::seen};
    const size_t enough = to_number<size_t>(check_.expected).value() + 8;
    while (observation.sightings.size() < enough) {
      const Stop stop = target.onward();
      if (stop.kind == Stop::Kind::exited) break;
      if (stop.kind != Stop::Kind::paused) return cut_short_by(stop);
      const bool other_kernel =
          spec_.by == BreakpointSpec::By::launch && !same_function(spec_.function, stop.frame.function);
      if (other_kernel) continue;
      observation.sightings.push_back({stop.frame});
      if (!spec_.look_at || !stop.frame.focus) continue;
      const Focus other{stop.frame.focus->block, *spec_.look_at};
      if (!target.session().switch_focus(other) || !target.session().switch_focus(*stop.frame.focus))
        return Observation::of({false, "the focus cannot go to " + focus_text(other) + " and back"});
    }
    return observation;
  }

  // A condition is parsed once its code is loaded, so it is given at a first stop on that line.
  Observation try_bad_condition(Target &target) const {
    Stop stop = target.onward();
    while (stop.kind == Stop::Kind::paused && stop.frame.focus.has_value() != (check_.place.side == Side::device)) {
      stop = target.onward();
    }
    if (stop.kind != Stop::Kind::paused) return cut_short_by(stop);
    Session &session = target.session();
    const Answer answer = session.console("condition " + breakpoint_.text + " (" + spec_.condition + ")");
    session.remove_breakpoint(breakpoint_.text);
    stop = target.onward();
    if (stop.kind != Stop::Kind::exited) return cut_short_by(stop);
    return Observation::of({true, answer.ok ? "accepted" : "refused"});
  }

  const Check &check_;
  const BreakpointSpec &spec_;
  Answer breakpoint_;
};

}  // namespace

std::unique_ptr<Observer> make_breakpoint_observer(const Job &job) { return std::make_unique<BreakpointObserver>(job); }

}  // namespace warpcheck
