#include "observe/observer.h"
#include "values/names.h"

namespace warpcheck {
namespace {

// Sets one breakpoint, and notes each stop until the program ends.
class BreakpointObserver : public Observer {
 public:
  explicit BreakpointObserver(const Job &job) : Observer(job), check_(*job.checks.at(0)), spec_(check_.breakpoint) {}

  bool arms_only_own_code() const override { return spec_.by == BreakpointSpec::By::line; }

  void arm(Session &session) override {
    if (spec_.by == BreakpointSpec::By::launch) {
      breakpoint_ = session.console("set cuda break_on_launch application");
    } else if (spec_.by == BreakpointSpec::By::function) {
      breakpoint_ = session.break_at_function(spec_.function, spec_.condition);
    } else {
      breakpoint_ = session.break_at_line(line().file, line().line, spec_.refused ? "" : spec_.condition);
    }
  }

  void observe(Target &target) override {
    if (!breakpoint_.ok) {
      observed.checks[&check_] = Observation::of(breakpoint_);
      return;
    }
    observed.checks[&check_] = spec_.refused ? try_bad_condition(target) : count_stops(target);
    if (spec_.by == BreakpointSpec::By::launch) target.session().console("set cuda break_on_launch none");
    target.session().remove_breakpoint(breakpoint_.text);
  }

 private:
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
      if (!other_kernel) observation.sightings.push_back({stop.frame});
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
