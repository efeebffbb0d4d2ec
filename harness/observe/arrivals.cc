#include "observe/arrivals.h"

#include <fmt/format.h>

#include <set>

namespace warpcheck {

Arrivals::Arrivals(const Case &subject, std::vector<Place> places) : case_(subject), waiting_(std::move(places)) {
  for (Place place : waiting_) {
    place.hit = 0;
    const auto known = std::ranges::find(travellers_, place, &Traveller::place);
    ++(known == travellers_.end() ? travellers_.emplace_back(Traveller{place}) : *known).awaited;
  }
  // The host is read first, while it still has the focus.
  std::stable_partition(travellers_.begin(), travellers_.end(),
                        [](const Traveller &one) { return one.place.side == Side::host; });
}

void Arrivals::arm(Session &session) {
  for (const Place &place : waiting_) {
    if (breakpoints_.contains(place.label)) continue;
    const SourceLine &line = case_.labels.at(place.label);
    const Answer answer = session.break_at_line(line.file, line.line);
    breakpoints_[place.label] = answer.ok ? answer.text : "";
    if (!answer.ok) remark_ = "the breakpoint was refused: " + answer.text;
  }
}

void Arrivals::disarm(Session &session) {
  for (const auto &entry : std::exchange(breakpoints_, {})) session.remove_breakpoint(entry.second);
}

bool Arrivals::has_arrived(Session &session, const Frame &stop, Traveller &traveller, std::optional<Frame> &in_focus) {
  const Place &place = traveller.place;
  const SourceLine &line = case_.labels.at(place.label);
  if (place.side == Side::host) return !stop.focus && is_at(stop, line);

  const std::uint64_t was_held_at = std::exchange(traveller.held_at, 0);
  if (!in_focus || in_focus->focus != place.focus) in_focus = session.switch_focus(place.focus);
  if (!in_focus || !is_at(*in_focus, line)) return false;
  const std::uint64_t address = in_focus->address;
  if (address != stop.address && !has(session.breakpoint_addresses(breakpoints_.at(place.label)), address))
    return false;
  if (place.focus != stop.focus) {
    // A diverged lane has not run up to the breakpoint yet; it will get a stop of its own.
    std::string ignored;
    std::uint32_t lane = 0;
    const std::uint32_t active = session.active_lanes(ignored, &lane).value_or(0);
    if ((active & lane) == 0) return false;
  }
  // Held at another breakpoint than the one reported, it stays there, and must not be counted again.
  if (address != stop.address) traveller.held_at = address;
  return was_held_at != address;
}

void Arrivals::at_stop(Session &session, const Frame &stop, const std::function<void(const Place &)> &visit) {
  std::optional<Frame> in_focus = stop;
  remark_ =
      fmt::format("its last stop was at {} on {}", frame_text(stop), stop.focus ? focus_text(*stop.focus) : "the host");
  std::set<std::string> visited;
  for (Traveller &traveller : travellers_) {
    if (traveller.awaited == 0 || !has_arrived(session, stop, traveller, in_focus)) continue;
    ++traveller.place.hit;
    const size_t reached = std::erase(waiting_, traveller.place);
    if (reached == 0) continue;
    traveller.awaited -= reached;
    visited.insert(traveller.place.label);
    visit(traveller.place);
  }
  if (!waiting()) return;
  for (const std::string &label : visited) {
    if (std::ranges::count(waiting_, label, &Place::label) > 0) continue;
    if (const auto breakpoint = breakpoints_.extract(label)) session.remove_breakpoint(breakpoint.mapped());
  }
  const auto is_here = [&](const auto &breakpoint) { return is_at(stop, case_.labels.at(breakpoint.first)); };
  if (stop.focus && std::ranges::any_of(breakpoints_, is_here)) session.leave_diverged_lanes_alone();
  if (in_focus && in_focus->focus == stop.focus) return;
  if (stop.focus) {
    session.switch_focus(*stop.focus);
  } else {
    session.return_to_host();
  }
}

}  // namespace warpcheck
