#include "run/work_queue.h"

#include <rapidcheck.h>

#include <thread>

#include "testing/support.h"

namespace warpcheck {
namespace {

// A case of its own for each job, so that any may share with any other.
struct Jobs {
  Jobs(size_t shared, size_t alone) : cases(shared + alone) {
    for (size_t i = 0; i < cases.size(); ++i) {
      cases[i].files = {fmt::format("{}.cu", i)};
      builds.push_back({Job{.subject = &cases[i], .form = i < shared ? Form::library : Form::executable}});
    }
  }
  std::vector<Case> cases;
  std::vector<std::vector<Job>> builds;
};

bool build_one(WorkQueue &queue) {
  Batch batch = queue.next_build();
  if (batch.empty()) return false;
  queue.make_ready(std::move(batch.front()));
  queue.build_ended();
  return true;
}

TEST(WorkQueue, AnIdleDebuggerStartsBeforeTheBuildsAreDone) {
  const Jobs jobs(40, 0);
  WorkQueue queue(jobs.builds);
  for (int i = 0; i < 15; ++i) build_one(queue);
  EXPECT_EQ(queue.next_session().size(), 15U);
}

TEST(WorkQueue, EveryJobIsHandedOutOnce) {
  EXPECT_TRUE(rc::check([] {
    const Jobs jobs(*rc::gen::inRange(0, 100), *rc::gen::inRange(0, 5));
    WorkQueue queue(jobs.builds);
    std::vector<std::atomic<int>> sessions(jobs.cases.size());
    const auto debug = [&] {
      for (Batch batch = queue.next_session(); !batch.empty(); batch = queue.next_session()) {
        for (const Work &work : batch) {
          ++sessions[work.job.subject - jobs.cases.data()];
          queue.finish_one();
        }
        queue.session_ended();
      }
    };
    {
      const std::jthread first(debug);
      const std::jthread second(debug);
      while (build_one(queue)) std::this_thread::yield();
    }
    RC_ASSERT(std::ranges::all_of(sessions, [](int count) { return count == 1; }));
  }));
}

}  // namespace
}  // namespace warpcheck
