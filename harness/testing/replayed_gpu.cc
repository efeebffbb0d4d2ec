#include "testing/replayed_gpu.h"

#include <fstream>
#include <iostream>

#include "testing/replay.h"

namespace warpcheck {
namespace {

std::unique_ptr<Wire> recording_for(const std::string &name, const std::string &line, const Environment &given) {
  const bool probe = name == "probe";
  Strings lines = read_recording(fmt::format("{}.{}.txt", name, probe ? "debug" : given.at("REPLAY_FLAGS")));
  if (probe) {
    const std::string folder = fs::path(between(line, "\"", "\"")).parent_path();
    for (std::string &recorded : lines) recorded = replace_all(recorded, "/support", folder);
  } else if (given.at("REPLAY_SPOILT") == "true") {
    std::ofstream sessions(given.at("BOX") + "/spoilt", std::ios::app);
    sessions << '.' << std::flush;
    std::mt19937 chance(sessions.tellp());
    // The settings before the first breakpoint are not played back, so damage there would test nothing.
    lines.erase(lines.begin(), std::ranges::find_if(lines, [](auto &text) { return contains(text, "-break-insert"); }));
    spoil(lines, chance);
  }
  return replay(lines, ".");
}

// False where the reply would leave warpcheck waiting.
bool play_reply(Wire &wire, const std::string &line, const std::string &token) {
  wire.send(line, {});
  bool answered = false;
  bool stopped = !line.starts_with(token + "-exec-");
  for (std::string reply; wire.receive(reply, {}) == Child::Read::line;) {
    std::cout << reply << '\n';
    const MiRecord record = parse_mi(reply).value_or(MiRecord());
    answered = answered || (record.type == '^' && record.token == token);
    stopped = stopped || (record.type == '*' && record.body.name == "stopped");
  }
  return answered && stopped;
}

void act_as_cuda_gdb(const Environment &given) {
  const std::string hook = given.at("BOX") + "/on-run";
  std::string name;
  std::unique_ptr<Wire> wire;
  for (std::string line; std::getline(std::cin, line);) {  // which flushes std::cout
    const std::string token = line.substr(0, line.find('-'));
    if (!wire && contains(line, "-break-insert")) {
      name = fs::path(between(line, "\"", "\"")).stem();
      wire = recording_for(name, line, given);
    }
    if (!wire) {
      std::cout << token << "^done\n";
    } else if (line.ends_with("-exec-run") && is_file(hook) &&
               std::system(("exec " + shell_line({hook, name})).c_str()) != 0) {
      write_file("program.out", "");
      std::cout << token << "^running\n*stopped,reason=\"exited-normally\"\n";
    } else if (!play_reply(*wire, line, token)) {
      return;
    }
  }
}

// The test binary is the stand-in too, and then never gets to main.
const bool acted_as_cuda_gdb = [] {
  if (std::getenv("REPLAY_FLAGS") == nullptr) return false;
  act_as_cuda_gdb(current_environment());
  std::cout.flush();
  std::_Exit(0);
}();

}  // namespace

Strings use_replayed_gpu(Sandbox &box, const std::string &on_run, const std::string &flags, bool spoilt) {
  // A GPU for each test, since tests run side by side.
  const std::string test = replace_all(testing::UnitTest::GetInstance()->current_test_info()->name(), "/", "-");
  box.write("gpus", fmt::format("GPU-test-{}, Replayed GPU, 9.0, 580.1\n", test));
  // Not in the sandbox: PATH is part of the build cache's key.
  prepend_folder(box.environment, "PATH", project_root() / "harness/testing/bin");
  box.environment.erase("CUDA_VISIBLE_DEVICES");
  if (!on_run.empty()) box.script("on-run", on_run);
  const fs::path debugger = box.script(
      "replayed/cuda-gdb",
      fmt::format("[[ $1 == --version ]] && exec echo cuda-gdb 99.0\nBOX={} REPLAY_FLAGS={} REPLAY_SPOILT={} exec {}",
                  shell_quote(box.path().string()), flags, spoilt,
                  shell_quote(fs::canonical("/proc/self/exe").string())));
  return {"run", "--cuda-gdb", debugger, "--flags", flags, "--isolate", "--no-known-faults", "--jobs", "1"};
}

}  // namespace warpcheck
