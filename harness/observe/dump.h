#pragma once

#include "observe/sitting.h"

namespace warpcheck {

// A GPU core dump that a user made, held open in a debugger.
class DumpSitting : public Sitting {
 public:
  // Fails if the dump cannot be opened, or has no source line.
  DumpSitting(const SittingSetup &setup, const fs::path &dump);

  // Where the dump was taken.
  const Frame &stop() const { return stop_; }
  // The job's checks all read at that line.
  void add(const Job &job) { jobs_.push_back(&job); }
  std::vector<Observed> run() override;

 private:
  Frame stop_;
  std::vector<const Job *> jobs_;
};

}  // namespace warpcheck
