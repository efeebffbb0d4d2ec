#include <fmt/format.h>

#include "observe/arrivals.h"
#include "observe/observer.h"
#include "observe/reader.h"
#include "observe/steps.h"

namespace warpcheck {
namespace {

std::vector<Place> places_of(const Job &job) {
  std::vector<Place> places;
  for (const Check *check : job.checks) {
    if (!check->place.label.empty() && !has(places, check->place)) places.push_back(check->place);
  }
  return places;
}

// Stops at labels to read, step or set, and then lets the program print its output.
class StopsObserver : public Observer {
 public:
  explicit StopsObserver(const Job &job) : Observer(job), arrivals_(*job.subject, places_of(job)) {}

  void arm(Session &session) override { arrivals_.arm(session); }

  void observe(Target &target) override {
    std::optional<Stop> end;
    while (arrivals_.waiting() && !end) {
      const Stop stop = target.onward();
      if (stop.kind == Stop::Kind::paused) {
        arrivals_.at_stop(target.session(), stop.frame, [&](const Place &place) { visit(target, place); });
      } else {
        end = stop;
      }
    }
    arrivals_.disarm(target.session());
    if (end) {
      Observation missed = cut_short_by(*end);
      if (!arrivals_.remark().empty()) missed.text += "; " + arrivals_.remark();
      observed.fill(select([&](const Check &check) { return check.kind != CheckKind::output && &check != assigned_; }),
                    missed);
    } else if (!select([](const Check &check) { return is_move(check.kind); }).empty()) {
      end = take_steps(target, job(), observed);
    }

    const auto rest = select([&](const Check &check) { return !observed.checks.contains(&check); });
    if (rest.empty()) return;
    if (!end) end = target.run_to_end();
    observed.fill(rest,
                  end->kind == Stop::Kind::exited ? Observation::of({true, target.output()}) : cut_short_by(*end));
  }

 private:
  std::vector<const Check *> select(const std::function<bool(const Check &)> &wanted) const {
    std::vector<const Check *> checks;
    std::ranges::copy_if(job().checks, std::back_inserter(checks), [&](const Check *check) { return wanted(*check); });
    return checks;
  }

  void visit(Target &target, const Place &place) {
    const auto reads =
        select([&](const Check &check) { return is_read(check.kind) && check.move == 0 && check.place == place; });
    read_checks(target.session(), *job().subject, reads, observed, target.is_shared());
    for (const Check *check : select([](const Check &candidate) { return candidate.kind == CheckKind::set; })) {
      if (target.is_shared() && !names_are_own(target.session(), *job().subject, *check)) {
        observed.needs_own_process = true;  // and nothing is assigned, since it might land in another case
        continue;
      }
      const Answer answer =
          target.session().console(fmt::format("set variable ({}) = {}", check->expression, check->assigned));
      if (!answer.ok) observed.checks[check] = Observation::of(answer);
      assigned_ = check;
    }
  }

  Arrivals arrivals_;
  const Check *assigned_ = nullptr;
};

}  // namespace

std::unique_ptr<Observer> make_stops_observer(const Job &job) { return std::make_unique<StopsObserver>(job); }

}  // namespace warpcheck
