#include "testing/made_up_results.h"

namespace warpcheck {

Result made_up_result(const std::string &case_name, const std::string &expression, Outcome outcome) {
  Result result{.case_name = case_name,
                .toolchain = "13.0",
                .flags = "debug",
                .check = "value:here:b0:t0:" + expression,
                .side = Side::device,
                .expected = "42",
                .last = {.outcome = outcome, .alone = true}};
  if (result.failed()) result.status = Status::unexpected;
  if (outcome != Outcome::pass) result.message = expression + " is " + std::string(name_of(outcome));
  return result;
}

Results made_up_run(std::vector<Result> results) {
  Results run{.started = "2027-01-02T03:04:05Z", .mode = "gpu", .machine = {"Example GPU", "sm_90", "580.1", "Linux"}};
  for (const Result &result : results) {
    run.cases[result.case_name] = {.source = result.case_name};
    const std::string &name = result.toolchain;
    if (std::ranges::count(run.toolchains, name, &ToolchainIdentity::name) == 0)
      run.toolchains.push_back({.name = name, .nvcc = {.version = name + ".88"}, .cuda_gdb = {.version = name}});
  }
  run.results = std::move(results);
  return run;
}

}  // namespace warpcheck
