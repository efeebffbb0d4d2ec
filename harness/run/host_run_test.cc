// The real binary, nvcc and cuda-gdb, on host code.
#include <pugixml.hpp>

#include "testing/host_case.h"

namespace warpcheck {
namespace {

Outcome outcome_of(const Results &results, std::string_view name, std::string_view check) {
  return result_for(results, name, check).last.outcome;
}

TEST(HostRun, JudgesReportsAndHonoursKnownFaults) {
  const Sandbox box;
  const std::string name = "it's (é)/my case";
  write_host_case(
      box, name, "Pair pair = {11, 0.1f}; Pair &same = pair; int *nowhere = nullptr;",
      R"xml(<value of="same" is="{id = 11, weight = 0.1}"/><type of="pair" is="Pair"/><value of="pair" is="{id = 12}"/>
                     <value of="absent" is="1"/><pointee of="nowhere" is="1"/><value of="main()" is="0"/>)xml",
      "struct Pair { int id; float weight; };");
  Finished run = run_on_host(box, {name + ".cu"});
  EXPECT_EQ(run.exit.code, 1) << run.output;
  EXPECT_THAT(run.output, HasSubstr("it's (é)/my case.cu:5: pair.id is 11, expected 12"));
  EXPECT_THAT(run.output, HasSubstr("again: warpcheck run '"));
  const Results results = box.results();
  EXPECT_EQ(outcome_of(results, "my case", "value:end:host:same"), Outcome::pass);
  EXPECT_EQ(outcome_of(results, "my case", "type:end:host:pair"), Outcome::pass);
  EXPECT_EQ(outcome_of(results, "my case", "value:end:host:absent"), Outcome::missing);
  EXPECT_EQ(outcome_of(results, "my case", "pointee:end:host:nowhere"), Outcome::unreadable);
  EXPECT_EQ(outcome_of(results, "my case", "value:end:host:main()"), Outcome::unreadable)
      << "functions are never called";
  const Result wrong = result_for(results, "my case", "value:end:host:pair");
  EXPECT_TRUE(wrong.last.alone);
  EXPECT_FALSE(wrong.earlier.at(0).alone);
  EXPECT_THAT(read_file(box / "warpcheck-results" / split(wrong.last.transcript, ':')[0]), HasSubstr("id = 11"));
  pugi::xml_document junit;
  ASSERT_TRUE(junit.load_file((box / "warpcheck-results/junit.xml").c_str()));
  EXPECT_EQ(junit.select_nodes("//testcase/failure").size(), 4U);

  box.write("known.xml", R"xml(<known-faults><fault id="ours" reason="why" outcome="unreadable"><case name="my case">
      <check id="value:end:host:pair" outcome="wrong"/><check id="value:end:host:absent" outcome="missing"/>
      <check id="pointee:end:host:nowhere"/><check id="value:end:host:main()"/><check id="type:end:host:pair"/>
      </case></fault></known-faults>)xml");
  const fs::path notes = box.write(
      fs::path("warpcheck-results") / fs::path(split(wrong.last.transcript, ':')[0]).parent_path() / "notes.txt",
      "mine");
  run = run_on_host(box, {name + ".cu", "--known-faults", "known.xml"});
  EXPECT_EQ(run.exit.code, 0) << run.output;
  EXPECT_THAT(run.output, HasSubstr("4 failed as known faults, 1 fixed"));
  EXPECT_EQ(box.results().timings.at("builds_compiled"), 0);
  EXPECT_TRUE(is_file(notes));
}

TEST(HostRun, CasesWithTheSameNamesEachGetTheirOwnValues) {
  const Sandbox box;
  for (const int number : {1, 2}) {
    write_host_case(
        box, fmt::format("twin{}", number), "Sample sample = make();",
        fmt::format("<value of='sample' is='{{field{0} = {0}0}}'/><value of='level' is='{0}00'/>", number),
        fmt::format("struct Sample {{ int field{0}; }}; inline Sample make() {{ return {{{0}0}}; }} int level = {0}00; "
                    "__global__ void kernel() {{}}",
                    number));
  }
  // It has no `level` of its own, and must not be handed a twin's.
  write_host_case(box, "borrower", "", "<value of='level' is='100'/>");
  box.write("known.xml", R"(<known-faults><fault id="f" reason="r" outcome="missing">
      <case name="borrower"><check id="value:end:host:level"/></case></fault></known-faults>)");
  const Finished run = run_on_host(box, {".", "--known-faults", "known.xml"});
  EXPECT_EQ(run.exit.code, 0) << run.output;
  const Results results = box.results();
  EXPECT_EQ(result_for(results, "borrower", "value:end:host:level").status, Status::known);
  for (const char *twin : {"twin1", "twin2"})
    EXPECT_FALSE(result_for(results, twin, "value:end:host:level").last.alone);
}

TEST(HostRun, ACrashOrAHangIsChargedToItsOwnCase) {
  const Sandbox box;
  const std::string check = "<value of='seen' is='7'/>";
  write_host_case(box, "a_good", "int seen = 7;", check);
  write_host_case(box, "b_hangs", "int seen = 7; sleep(50);", check, "#include <unistd.h>");
  write_host_case(box, "c_crashes", "int seen = 7; abort();", check);
  write_host_case(box, "d_exits", "int seen = 7; exit(0);", check);
  write_host_case(box, "e_good", "int seen = 7;", check);
  write_host_case(box, "f_broken", "int seen = ;", check);
  EXPECT_EQ(run_on_host(box, {".", "--timeout", "4"}).exit.code, 1);
  const Results results = box.results();
  for (const auto &[name, outcome] :
       {std::pair{"a_good", Outcome::pass}, std::pair{"b_hangs", Outcome::timeout},
        std::pair{"c_crashes", Outcome::crash}, std::pair{"d_exits", Outcome::not_reached},
        std::pair{"e_good", Outcome::pass}, std::pair{"f_broken", Outcome::build_error}}) {
    const Result result = result_for(results, name, "value:end:host:seen");
    EXPECT_EQ(result.last.outcome, outcome) << name;
    EXPECT_EQ(result.status, outcome == Outcome::pass ? Status::ok : Status::unexpected) << name;
  }
}

TEST(HostRun, SharingGivesTheVerdictsOfIsolate) {
  const Sandbox box;
  const auto verdicts = [&](const Strings &more) {
    Strings arguments = {"host/frames", "stepping/host_*", "stepping/watch_global_pointer",
                         "stepping/step_into_launch"};
    arguments.insert(arguments.end(), more.begin(), more.end());
    const Finished run = run_on_host(box, arguments);
    EXPECT_EQ(run.exit.code, 0) << run.output;
    std::map<std::string, Outcome> outcomes;
    for (const Result &result : box.results().results) {
      outcomes[result.case_name + " " + result.check] = result.last.outcome;
      EXPECT_TRUE(!result.is_device_value() || result.last.outcome == Outcome::skipped);
    }
    return outcomes;
  };
  const auto shared = verdicts({});
  EXPECT_EQ(shared, verdicts({"--isolate"}));
  EXPECT_NE(shared.at("stepping/step_into_launch step:launch:host:s"), Outcome::skipped);
  EXPECT_EQ(shared.at("stepping/step_into_launch output:status=0"), Outcome::skipped);
}

TEST(HostRun, ADebuggerThatDiesOrBabblesPassesNothing) {
  const Sandbox box;
  write_host_case(box, "my", "int seen = 7;", "<value of='seen' is='7'/>");
  for (const auto &[behaviour, outcome] :
       {std::pair{"kill -SEGV $$", Outcome::crash}, std::pair{"sleep 50", Outcome::timeout},
        std::pair{"echo '1^done,value={'; sleep 50", Outcome::crash}}) {
    const fs::path debugger =
        box.script("cuda-gdb", fmt::format("[[ $1 == --version ]] && exec echo cuda-gdb 99.0\n{}", behaviour));
    EXPECT_EQ(run_on_host(box, {"my.cu", "--cuda-gdb", debugger, "--isolate", "--timeout", "2"}).exit.code, 1)
        << behaviour;
    for (const Result &result : box.results().results) EXPECT_EQ(result.last.outcome, outcome) << behaviour;
  }
}

TEST(HostRun, AJobThatCannotBeDoneExitsWithTwo) {
  const Sandbox box;
  box.write("site/index.html", "mine");
  for (const auto &[arguments, cause] : std::vector<std::pair<Strings, std::string>>{
           {{"run", "two_kernels"}, "no usable GPU"},
           {{"run", "no_such_case", "--no-gpu"}, "no case, family or file"},
           {{"run", "--flags", "debgu", "--no-gpu"}, "did you mean 'debug'?"},
           {{"run", "--no-gpu", "--cuda-gdb", "/bin/false"}, "exited with 1"},
           {{"run", "--no-gpu", "--shard", "3/2"}, "I/N"},
           {{"run", "--no-gpu", "--out", "site"}, "is not warpcheck's"},
           {{"run", "--no-such-option"}, "--no-such-option"},
       }) {
    const Finished run = box.warpcheck(arguments);
    EXPECT_EQ(run.exit.code, 2) << run.output;
    EXPECT_THAT(run.output, HasSubstr(cause));
  }
  EXPECT_EQ(read_file(box / "site/index.html"), "mine");
}

// A GPU that is listed, but on which nothing runs.
TEST(HostRun, NoVerdictIsGivenUnlessTheProbeKernelStops) {
  Sandbox box;
  box.script("bin/nvidia-smi", "echo 'GPU-warpcheck-test, Absent GPU, 9.0, 580.1'");
  prepend_folder(box.environment, "PATH", box / "bin");
  box.environment.erase("CUDA_VISIBLE_DEVICES");
  const Finished run = box.warpcheck({"run", "environment/accent_in_comment"});
  EXPECT_EQ(run.exit.code, 2);
  EXPECT_THAT(run.output, HasSubstr("a trivial kernel does not stop"));
  EXPECT_FALSE(fs::exists(box / "warpcheck-results/results.json"));
}

}  // namespace
}  // namespace warpcheck
