#include "results/merge.h"

#include <numeric>
#include <span>

#include "base/error.h"

namespace warpcheck {
namespace {

void require_complete(const Results &results, const std::string &name) {
  if (!results.complete) fail("{} holds partial results: that run was cut short", name);
}

// All that the shards of one run have in common. Paths are left out: nodes may mount one tool in different places.
std::vector<std::pair<std::string, std::string>> marks_of_run(const Results &results) {
  Strings names;
  for (const ToolchainIdentity &toolchain : results.toolchains) names.push_back(toolchain.name);
  std::vector<std::pair<std::string, std::string>> marks = {{"number of shards", std::to_string(results.shard.count)},
                                                            {"mode", results.mode},
                                                            {"cases or flag sets", results.selection},
                                                            {"GPU", results.machine.gpu},
                                                            {"driver", results.machine.driver},
                                                            {"operating system", results.machine.os},
                                                            {"toolchains", join(names, ", ")}};
  const auto add = [&](const char *what, const ToolIdentity &tool) {
    marks.emplace_back(what, tool.version + ", content " + tool.fingerprint);
  };
  for (const ToolchainIdentity &toolchain : results.toolchains) {
    add("nvcc", toolchain.nvcc);
    add("cuda-gdb", toolchain.cuda_gdb);
    add("host compiler", toolchain.host_compiler);
    marks.emplace_back("architecture", toolchain.arch);
  }
  return marks;
}

void require_alike(const NamedResults &first, const NamedResults &other) {
  const std::string difference = difference_between_runs(first.results, other.results);
  if (!difference.empty()) fail("{} and {} are not shards of one run: {}", first.name, other.name, difference);
}

}  // namespace

std::string difference_between_runs(const Results &first, const Results &second) {
  const auto ours = marks_of_run(first);
  const auto theirs = marks_of_run(second);
  const auto [one, two] = std::ranges::mismatch(ours, theirs);
  if (one == ours.end() || two == theirs.end()) return "";
  return fmt::format("they differ in their {} ('{}' and '{}')", one->first, one->second, two->second);
}

void require_one_run(const std::vector<NamedResults> &shards) {
  if (shards.empty()) fail("there is no shard to merge");
  const int count = shards.front().results.shard.count;
  std::map<int, std::string> given;
  for (const NamedResults &shard : shards) {
    require_complete(shard.results, shard.name);
    require_alike(shards.front(), shard);
    const auto [first, added] = given.emplace(shard.results.shard.index, shard.name);
    if (!added) fail("{} and {} are both shard {}/{}", first->second, shard.name, first->first, count);
  }
  constexpr size_t most_named = 20;
  Strings missing;
  for (int index = 1; index <= count && missing.size() < most_named; ++index) {
    if (!given.contains(index)) missing.push_back(fmt::format("{}/{}", index, count));
  }
  if (missing.empty()) return;
  const size_t absent = count - given.size();
  fail("{} missing: {}{}", count_of(absent, "shard"), join(missing, ", "), absent > most_named ? ", …" : "");
}

Results merge_shards(std::vector<NamedResults> shards) {
  require_one_run(shards);
  std::ranges::sort(shards, {}, [](const NamedResults &shard) { return shard.results.shard.index; });
  std::vector<Result> all;
  size_t total = 0;
  for (const NamedResults &shard : shards) total += shard.results.results.size();
  all.reserve(total);
  for (NamedResults &shard : shards) {
    std::ranges::move(std::exchange(shard.results.results, {}), std::back_inserter(all));
  }
  Results merged = std::move(shards.front().results);
  merged.results = std::move(all);
  merged.shard = {};
  for (auto &[name, results] : std::span(shards).subspan(1)) {
    merged.started = std::min(merged.started, results.started);
    merged.seconds = std::max(merged.seconds, results.seconds);
    merged.cases.merge(results.cases);
    if (!results.cases.empty()) fail("{} is in {} and in another shard", results.cases.begin()->first, name);
    merged.faults.merge(results.faults);
    for (const auto &[key, amount] : results.timings) merged.timings[key] += amount;
  }
  sort_results(merged);
  return merged;
}

void require_whole(const Results &results, const std::string &name) {
  require_complete(results, name);
  if (results.shard.count > 1) {
    fail("{} holds only shard {}/{}; join the shards with `warpcheck merge`", name, results.shard.index,
         results.shard.count);
  }
}

const ToolchainIdentity &pick_toolchain(const NamedResults &named, const std::string &wanted, std::string_view option) {
  const std::vector<ToolchainIdentity> &toolchains = named.results.toolchains;
  Strings names;
  for (const ToolchainIdentity &toolchain : toolchains) {
    if (wanted.empty() ? toolchains.size() == 1 : lower(toolchain.name) == lower(wanted)) return toolchain;
    names.push_back(toolchain.name);
  }
  if (names.empty()) fail("{} holds no toolchain", named.name);
  if (wanted.empty()) fail("{} holds several toolchains ({}); name one with {}", named.name, join(names, ", "), option);
  fail("{} holds no toolchain '{}', only {}", named.name, wanted, join(names, ", "));
}

// A result is large, so each is moved only once its place is known.
void sort_results(Results &results) {
  std::vector<Result> &all = results.results;
  std::vector<size_t> source(all.size());
  std::iota(source.begin(), source.end(), 0);
  std::ranges::stable_sort(source, {}, [&](size_t index) {
    return std::tie(all[index].toolchain, all[index].case_name, all[index].flags, all[index].check);
  });
  for (size_t start = 0; start < all.size(); ++start) {
    if (source[start] == start) continue;
    Result displaced = std::move(all[start]);
    size_t place = start;
    for (; source[place] != start; place = std::exchange(source[place], place))
      all[place] = std::move(all[source[place]]);
    all[place] = std::move(displaced);
    source[place] = place;
  }
}

}  // namespace warpcheck
