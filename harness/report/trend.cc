#include "report/trend.h"

#include "base/error.h"
#include "results/results_file.h"

namespace warpcheck {
namespace {

Night night_of(const Results &results) {
  Night night{results.started, results.complete && results.shard.count == 1};
  for (const Result &result : results.results) night.tallies[result.toolchain].add(result);
  return night;
}

}  // namespace

std::vector<Night> read_trend(const Strings &folders, const Results &latest, Console &console) {
  std::map<std::string, Night> earlier;
  const auto add = [&](const fs::path &path) {
    Night night = night_of(read_results(path));
    if (night.started < latest.started) earlier[night.started] = night;
  };
  for (const fs::path folder : folders) {
    if (!fs::is_directory(folder) || is_file(results_file(folder))) {
      add(folder);
      continue;
    }
    size_t runs = 0;
    for (const fs::path &inner : fs::directory_iterator(folder)) {
      if (!is_file(inner / "results.json")) continue;
      ++runs;
      try {
        add(inner);
      } catch (const Error &error) {
        console.line("Left out of the trend: " + printable(error.what()));
      }
    }
    if (runs == 0) fail("--history {} holds neither results nor folders of results", folder.string());
  }
  std::vector<Night> trend;
  trend.reserve(earlier.size() + 1);
  for (const auto &entry : earlier) trend.push_back(entry.second);
  if (!trend.empty()) trend.push_back(night_of(latest));
  return trend;
}

}  // namespace warpcheck
