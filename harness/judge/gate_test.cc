#include "judge/gate.h"

#include "testing/made_up_results.h"
#include "testing/support.h"

namespace warpcheck {
namespace {

// "absent", an outcome, "known OUTCOME ID", "lucky ID" (past an intermittent fault), "control OUTCOME", or "flaky FIRST
// LAST".
std::optional<Result> check_that_is(const std::string &standing) {
  if (standing == "absent") return std::nullopt;
  const Strings parts = words(standing);
  const auto outcome = [&](size_t index) {
    return enum_named<Outcome>(outcome_names, parts.at(index)).value_or(Outcome::skipped);
  };
  Result result = made_up_result("family/case", "x", outcome(parts[0] == "known" ? 1 : parts.size() - 1));
  if (parts[0] == "control") result.status = result.failed() ? Status::ok : Status::unexpected;
  if (parts[0] == "known") std::tie(result.status, result.fault) = std::pair{Status::known, parts[2]};
  if (parts[0] == "lucky")
    std::tie(result.last.outcome, result.status, result.fault) = std::tuple{Outcome::pass, Status::ok, parts[1]};
  if (parts[0] == "flaky") {
    result.status = Status::flaky;
    result.earlier = {{outcome(1)}};
  }
  return result;
}

std::string gate_says(const std::string &was, const std::string &is) {
  const std::optional<Result> before = check_that_is(was);
  const std::optional<Result> after = check_that_is(is);
  const auto change = change_between(before ? &*before : nullptr, after ? &*after : nullptr);
  if (!change) return "same";
  return Strings{"regressed", "flaky", "vanished", "fixed", "new"}.at(static_cast<size_t>(change->kind)) +
         (change->regression ? "!" : "");
}

TEST(Gate, JudgesEachChange) {
  const std::vector<std::array<std::string, 3>> table = {
      {"pass", "pass", "same"},
      {"pass", "unavailable", "regressed!"},
      {"pass", "skipped", "regressed!"},
      {"pass", "absent", "vanished!"},
      {"pass", "flaky wrong pass", "flaky!"},
      {"pass", "known missing a", "regressed!"},
      {"missing", "wrong", "regressed!"},
      {"wrong", "crash", "regressed!"},
      {"crash", "timeout", "regressed!"},
      {"wrong", "missing", "same"},
      {"wrong", "pass", "fixed"},
      {"wrong", "absent", "vanished"},
      {"wrong", "skipped", "vanished"},
      {"wrong", "flaky wrong pass", "flaky"},
      {"missing", "flaky crash missing", "flaky!"},
      {"known wrong a", "known wrong a", "same"},
      {"known wrong a", "known wrong b", "regressed!"},
      {"unavailable", "known missing a", "regressed!"},
      {"wrong", "known wrong a", "same"},
      {"flaky wrong pass", "flaky wrong pass", "flaky"},
      {"flaky wrong pass", "wrong", "regressed!"},
      {"flaky wrong pass", "pass", "fixed"},
      {"lucky a", "known wrong a", "same"},
      {"known wrong a", "lucky a", "same"},
      {"lucky a", "known wrong b", "regressed!"},
      {"lucky a", "wrong", "regressed!"},
      {"absent", "wrong", "new"},
      {"skipped", "pass", "new"},
      {"skipped", "absent", "same"},
      {"control not-reached", "control missing", "same"},
      {"control not-reached", "control wrong", "same"},
      {"control not-reached", "control crash", "regressed!"},
      {"control not-reached", "control pass", "regressed!"},
      {"control not-reached", "build-error", "regressed!"},
      {"control pass", "control not-reached", "fixed"},
  };
  for (const auto &[was, is, expected] : table) EXPECT_EQ(gate_says(was, is), expected) << was << " -> " << is;
}

Decision decision_on(const Results &old_run, const Results &new_run, const GateRules &rules = {}) {
  const NamedResults before{"old", old_run};
  const NamedResults after{"new", new_run};
  return compare_sides({&before, before.results.toolchains.data()}, {&after, after.results.toolchains.data()}, rules)
      .decision;
}

Results run_where_x(Outcome outcome) {
  return made_up_run({made_up_result("family/case", "x", outcome), made_up_result("a", "y")});
}

TEST(Gate, NeedsSomethingInCommon) {
  EXPECT_EQ(decision_on(run_where_x(Outcome::pass), made_up_run({made_up_result("other", "x")})),
            Decision::nothing_in_common);
  const Results skipped = made_up_run({made_up_result("a", "x", Outcome::skipped)});
  EXPECT_EQ(decision_on(skipped, skipped, {.no_gpu = true}), Decision::nothing_in_common);
}

TEST(Gate, NeedsADeviceValue) {
  Result host = made_up_result("a", "host");
  host.side = Side::host;
  Result described = made_up_result("a", "");
  described.check = "described:here:x";
  Result control = made_up_result("a", "control", Outcome::wrong);
  control.status = Status::ok;
  const Results run = made_up_run({host, described, control, made_up_result("a", "x", Outcome::not_reached)});
  EXPECT_EQ(decision_on(run, run), Decision::no_device_value);
  EXPECT_EQ(decision_on(run, run, {.no_gpu = true}), Decision::go_ahead);
}

TEST(Gate, DebugInfoChecksDoNotVanishWhenAGpuArrives) {
  Results before = run_where_x(Outcome::pass);
  before.mode = "no-gpu";
  before.results[0].check = "code:here";
  Results after = run_where_x(Outcome::pass);
  EXPECT_EQ(decision_on(before, after), Decision::go_ahead);
  after.mode = "no-gpu";
  EXPECT_EQ(decision_on(before, after), Decision::blocked);
}

TEST(Gate, RefusesWhatIsNotAWholeRun) {
  const Results whole = run_where_x(Outcome::pass);
  std::array<Results, 3> spoiled = {whole, whole, whole};
  spoiled[0].complete = false;
  spoiled[1].shard = {1, 2};
  spoiled[2].results.push_back(whole.results[0]);
  const std::array causes = {"partial", "only shard 1/2", "twice"};
  for (size_t i = 0; i < spoiled.size(); ++i) {
    EXPECT_THAT(error_from([&] { decision_on(whole, spoiled.at(i)); }), HasSubstr(causes.at(i)));
    EXPECT_THAT(error_from([&] { decision_on(spoiled.at(i), whole); }), HasSubstr(causes.at(i)));
  }
}

TEST(Gate, AWaiverHoldsWhereItFitsAndThroughItsLastDay) {
  const auto passes = [](Waiver waiver, const char *today = "2027-03-31") {
    waiver.expires = "2027-03-31";
    return decision_on(run_where_x(Outcome::pass), run_where_x(Outcome::missing), {{waiver}, today}) ==
           Decision::go_ahead;
  };
  EXPECT_TRUE(passes({"family"}));
  EXPECT_TRUE(passes({"family/c*", "value:here:b0:t0:x", {"debug"}, "13.0", Outcome::missing}));
  EXPECT_FALSE(passes({"family"}, "2027-04-01"));
  EXPECT_FALSE(passes({"a"}));
  EXPECT_FALSE(passes({.cases = "family", .check = "value:here:b0:t0:y"}));
  EXPECT_FALSE(passes({.cases = "family", .flag_sets = {"rdc"}}));
  EXPECT_FALSE(passes({.cases = "family", .toolchain = "13.2"}));
  EXPECT_FALSE(passes({.cases = "family", .outcome = Outcome::wrong}));
}

}  // namespace
}  // namespace warpcheck
