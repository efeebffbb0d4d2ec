#pragma once

#include <mutex>

#include "compile/builder.h"
#include "run/gpu_turn.h"
#include "run/options.h"
#include "witness/trace.h"

namespace warpcheck {

// A built copy of a case that reports on itself.
struct Witness {
  std::vector<Question> questions;  // one that does not compile has its reason
  Instrumented source;
  Program program;
};

struct Hearing {
  std::vector<Testimony> testimonies;  // one for each question
  Exit exit;
  std::string output;
};

// The toolchain and the GPU that witnesses are built for and run on. Its methods may be called from many threads.
class WitnessStand {
 public:
  explicit WitnessStand(const RunOptions &options);

  const Toolchain &toolchain() const { return toolchain_; }
  int capability() const { return capability_; }

  Program build_plain(const Case &subject, const FlagSet &flags);
  // `checks` are values, pointees and types.
  Witness build(const Case &subject, const FlagSet &flags, const std::vector<const Check *> &checks,
                Alterations alterations = {});
  Hearing hear(const Case &subject, const Witness &witness) const;

 private:
  void compile(const Case &subject, const FlagSet &flags, const Alterations &alterations, Witness &witness);

  Seconds timeout_;
  Gpu gpu_;
  int capability_;
  Toolchain toolchain_;
  BuildCache cache_;
  Builder builder_;
  // Witnesses can share a GPU with each other, but not with a debugger. The first to run takes the turn.
  mutable std::once_flag turn_taken_;
  mutable std::optional<GpuTurn> turn_;
};

// The first line of a build's log that tells of an error.
std::string first_error(const std::string &log);

}  // namespace warpcheck
