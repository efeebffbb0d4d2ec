#include "run/work_queue.h"

#include "observe/sharing.h"

namespace warpcheck {
namespace {

// Each loaded case makes every later stop a little slower; past this size a new session costs less.
constexpr size_t largest_company = 32;
// While the debugger has nothing else to do, fewer are worth starting for.
constexpr size_t smallest_company = 12;

}  // namespace

WorkQueue::WorkQueue(const std::vector<std::vector<Job>> &builds) {
  for (const std::vector<Job> &jobs : builds) {
    Batch &batch = to_build_.emplace_back();
    for (const Job &job : jobs) batch.push_back({job});
    unfinished_ += jobs.size();
  }
}

template <typename Change>
void WorkQueue::update(Change change) {
  const std::lock_guard lock(mutex_);
  change();
  changed_.notify_all();
}

Batch WorkQueue::next_build() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return over() || !to_build_.empty(); });
  if (over()) return {};
  Batch batch = std::move(to_build_.front());
  to_build_.pop_front();
  ++building_;
  return batch;
}

void WorkQueue::build_ended() {
  update([&] { --building_; });
}

void WorkQueue::rebuild(Work work) {
  work.rebuilt = true;
  update([&] { to_build_.push_front({std::move(work)}); });
}

void WorkQueue::make_ready(Work work) {
  update([&] {
    if (work.job.form == Form::library) {
      ready_to_share_.push_back(std::move(work));
    } else {
      ready_alone_.push_back(std::move(work));
    }
  });
}

bool WorkQueue::enough_to_share() const {
  const size_t count = ready_to_share_.size();
  if (count >= largest_company) return true;
  const bool no_more_coming = to_build_.empty() && building_ == 0;
  return count > 0 &&
         (no_more_coming || (ready_alone_.empty() && count >= smallest_company * (sessions_ == 0 ? 1 : 2)));
}

Batch WorkQueue::next_session() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return over() || enough_to_share() || !ready_alone_.empty(); });
  if (over()) return {};
  const bool share = enough_to_share();
  ++sessions_;
  Batch batch;
  if (!share) {
    batch.push_back(std::move(ready_alone_.front()));
    ready_alone_.pop_front();
    return batch;
  }
  Company company;
  for (auto work = ready_to_share_.begin(); work != ready_to_share_.end() && batch.size() < largest_company;) {
    if (company.admit(work->job)) {
      batch.push_back(std::move(*work));
      work = ready_to_share_.erase(work);
    } else {
      ++work;
    }
  }
  return batch;
}

void WorkQueue::session_ended() {
  update([&] { --sessions_; });
}

void WorkQueue::finish_one() {
  update([&] { --unfinished_; });
}

void WorkQueue::abandon() {
  update([&] { abandoned_ = true; });
}

}  // namespace warpcheck
