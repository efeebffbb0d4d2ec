#pragma once

#include <functional>

#include "observe/observation.h"

namespace warpcheck {

// Breakpoints at labels, and the count of each wanted thread's arrivals there.
//
// A stop names one thread, but any number of warps may be held at breakpoints, and cuda-gdb moves all that are at the
// stop's address on together. It may even pass over a warp's stop that came with one on the host. So at each stop every
// wanted thread is looked up, whichever one was named.
class Arrivals {
 public:
  Arrivals(const Case &subject, std::vector<Place> places);

  void arm(Session &session);
  void disarm(Session &session);
  bool waiting() const { return !waiting_.empty(); }
  // Calls `visit`, with its thread in focus, for each place that this stop reaches.
  void at_stop(Session &session, const Frame &stop, const std::function<void(const Place &)> &visit);
  // What happened in place of the arrivals, to add to the reason that they never came.
  const std::string &remark() const { return remark_; }

 private:
  struct Traveller {
    Place place;  // with `hit` counting the arrivals so far
    std::uint64_t held_at = 0;
    size_t awaited = 0;  // how many places in `waiting_` are its own
  };
  bool has_arrived(Session &session, const Frame &stop, Traveller &traveller, std::optional<Frame> &in_focus);

  const Case &case_;
  std::vector<Place> waiting_;
  std::vector<Traveller> travellers_;
  std::map<std::string, std::string> breakpoints_;  // by label
  std::string remark_;
};

}  // namespace warpcheck
