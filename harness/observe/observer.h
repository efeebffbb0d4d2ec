#pragma once

#include "observe/observation.h"
#include "observe/target.h"

namespace warpcheck {

// Carries out one job. What it saw stays in `observed` even if the debugger is lost part way.
class Observer {
 public:
  explicit Observer(const Job &job) : job_(job) {}
  virtual ~Observer() = default;

  // Sets the breakpoints that must be there before the program starts.
  virtual void arm(Session &session) = 0;
  // Whether those can fire only in this case's own code, so that they may be set while another case still runs.
  virtual bool arms_only_own_code() const { return true; }
  // Leaves no breakpoint behind.
  virtual void observe(Target &target) = 0;

  const Job &job() const { return job_; }
  Observed observed;

 private:
  const Job &job_;
};

std::unique_ptr<Observer> make_stops_observer(const Job &job);
std::unique_ptr<Observer> make_breakpoint_observer(const Job &job);
std::unique_ptr<Observer> make_fault_observer(const Job &job);

}  // namespace warpcheck
