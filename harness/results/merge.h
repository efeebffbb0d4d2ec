#pragma once

#include "results/results.h"

namespace warpcheck {

// Results, and what to call them in a message.
struct NamedResults {
  std::string name;
  Results results;
};

// The first thing that keeps two sets of results from being parts of one run; empty if there is none.
std::string difference_between_runs(const Results &first, const Results &second);
// Fails unless these are all the shards of one run, each complete and given once.
void require_one_run(const std::vector<NamedResults> &shards);
// What the run would have given unsharded. Fails as require_one_run does.
Results merge_shards(std::vector<NamedResults> shards);

// Fails for a run that was cut short, and for one shard of several.
void require_whole(const Results &results, const std::string &name);
// Fails unless `wanted` is one of the toolchains, or is empty and there is only one. `option` is how to name it.
const ToolchainIdentity &pick_toolchain(const NamedResults &named, const std::string &wanted, std::string_view option);

inline bool was_tried(const Result &result) { return result.last.outcome != Outcome::skipped; }

// By toolchain, case, flag set and check.
void sort_results(Results &results);

}  // namespace warpcheck
