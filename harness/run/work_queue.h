#pragma once

#include <condition_variable>
#include <deque>
#include <list>

#include "observe/observation.h"
#include "results/results.h"

namespace warpcheck {

// A job, and its results so far.
struct Work {
  Job job;
  std::vector<Result> results;  // one for each check, once it has been tried
  int tries = 0;
  bool rebuilt = false;
};
using Batch = std::vector<Work>;

// Hands work to the threads that build, and from them to the threads that debug.
// Each `next` waits, and gives an empty batch once all work is finished or abandoned.
class WorkQueue {
 public:
  explicit WorkQueue(const std::vector<std::vector<Job>> &builds);

  // Work that needs one and the same program.
  Batch next_build();
  void build_ended();
  void rebuild(Work work);

  void make_ready(Work work);
  // One job that runs alone, or as many as can share a session.
  Batch next_session();
  void session_ended();

  void finish_one();
  void abandon();
  bool abandoned() const { return abandoned_; }

 private:
  template <typename Change>
  void update(Change change);
  bool over() const { return unfinished_ == 0 || abandoned_; }
  bool enough_to_share() const;

  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<Batch> to_build_;
  std::list<Work> ready_to_share_;
  std::deque<Work> ready_alone_;
  size_t unfinished_ = 0;
  size_t building_ = 0;
  size_t sessions_ = 0;
  std::atomic<bool> abandoned_ = false;
};

}  // namespace warpcheck
