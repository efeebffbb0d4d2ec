#include "observe/steps.h"

#include "observe/reader.h"

namespace warpcheck {
namespace {

constexpr int loose_step_limit = 64;

Stop make_move(Target &target, const Check &move) {
  if (move.kind == CheckKind::next) return target.resume(Move::next);
  if (move.kind == CheckKind::step) return target.resume(Move::step);
  if (move.kind == CheckKind::finish) return target.resume(Move::finish);
  const Answer watchpoint = target.session().watch(move.expression);
  if (!watchpoint.ok) return {.detail = watchpoint.text};
  Stop stop = target.onward();
  target.session().remove_breakpoint(watchpoint.text);
  return stop;
}

void observe_landing(Target &target, const Job &job, const Check &move, const Stop &stop, Observed &observed) {
  std::vector<const Check *> reads;
  for (const Check *check : job.checks) {
    if (check->move != move.move) continue;
    if (is_read(check->kind)) reads.push_back(check);
    if (check->kind != CheckKind::returns) continue;
    // "$" is the value that finish has just put in the history.
    observed.checks[check] = stop.returned ? value_observation(target.session(), *check, "$", {true, *stop.returned})
                                           : Observation::of({false, "finish reported no value"});
  }
  read_checks(target.session(), *job.subject, reads, observed, target.is_shared());
}

}  // namespace

std::optional<Stop> take_steps(Target &target, const Job &job, Observed &observed) {
  Observation trail{Observation::Kind::seen};
  std::optional<Stop> end;
  for (const Check *move : job.checks) {
    if (!is_move(move->kind)) continue;
    Observation landings{Observation::Kind::seen};
    Stop stop;
    bool on_course = true;
    bool landed = false;
    for (int tries = move->loose ? loose_step_limit : 1; tries > 0 && on_course && !landed; --tries) {
      stop = make_move(target, *move);
      if (stop.kind != Stop::Kind::paused) break;
      // A step moves the whole warp, and before 13.0 the focus may end on its first lane. It is our thread that counts.
      if (move->place.side == Side::device && stop.frame.focus && stop.frame.focus != move->place.focus) {
        stop.frame = target.session().switch_focus(move->place.focus).value_or(stop.frame);
      }
      landings.sightings.push_back({stop.frame, is_file(stop.frame.file)});
      trail.sightings.push_back(landings.sightings.back());
      // A loose step may pass through any source that the user could read, but not through a file that is gone.
      on_course = (move->place.side == Side::host || stop.frame.focus == move->place.focus) &&
                  (landings.sightings.back().source_exists || stop.frame.file.empty());
      landed = on_course && is_at_any(stop.frame, *job.subject, move->labels);
    }
    if (stop.kind == Stop::Kind::failed) {
      landings = Observation::of({false, stop.detail});
    } else if (stop.kind != Stop::Kind::paused) {
      landings = cut_short_by(stop);
      end = stop;
    }
    observed.checks[move] = landings;
    if (!landed) {
      trail.kind = Observation::Kind::not_reached;
      trail.text = "an earlier step went astray";
      break;
    }
    observe_landing(target, job, *move, stop, observed);
  }
  for (const Check *check : job.checks) {
    if (check->move > 0) observed.checks.try_emplace(check, trail);
  }
  return end;
}

}  // namespace warpcheck
