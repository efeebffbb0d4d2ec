#pragma once

#include "cases/waiver.h"
#include "results/merge.h"

namespace warpcheck {

// One toolchain's part of some results.
struct GateSide {
  const NamedResults *source = nullptr;
  const ToolchainIdentity *toolchain = nullptr;

  const Results &results() const { return source->results; }
};

struct GateRules {
  std::vector<Waiver> waivers;
  std::string today;    // in UTC, as 2027-03-31
  bool no_gpu = false;  // whether a comparison with no device value may pass

  bool expired(const Waiver &waiver) const { return waiver.expires < today; }
};

enum class ChangeKind { regressed, flaky, vanished, fixed, added };

struct Change {
  ChangeKind kind = ChangeKind::regressed;
  bool regression = false;
  const Result *before = nullptr;  // one of these two may be null
  const Result *after = nullptr;
  const Waiver *waiver = nullptr;

  bool blocks() const { return regression && waiver == nullptr; }
  const Result &latest() const { return after != nullptr ? *after : *before; }
};

// What became of one check, which may be absent from either side; nothing if it is as it was.
std::optional<Change> change_between(const Result *before, const Result *after);

enum class Decision { go_ahead, blocked, nothing_in_common, no_device_value };

// It points into the sides' results and into the rules.
struct Gate {
  GateSide before;
  GateSide after;
  const GateRules *rules = nullptr;
  Decision decision = Decision::nothing_in_common;
  std::vector<Change> changes;  // by case, flag set and check

  size_t compared = 0;  // tried on both sides; the next three are parts of it
  size_t compared_cases = 0;
  size_t device_values = 0;  // for which the new side's debugger showed a value
  size_t still_failing = 0;
  size_t only_before = 0;
  size_t only_after = 0;
  std::map<std::string, size_t> skipped;  // on either side, by reason

  int exit_code() const { return decision == Decision::go_ahead ? 0 : (decision == Decision::blocked ? 1 : 2); }
};

// Fails for partial results, a lone shard, and a check that one side holds twice.
Gate compare_sides(const GateSide &before, const GateSide &after, const GateRules &rules);

}  // namespace warpcheck
