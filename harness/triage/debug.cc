#include "triage/debug.h"

#include <spawn.h>
#include <sys/wait.h>

#include <cstring>

#include "base/error.h"
#include "base/resources.h"
#include "compile/builder.h"
#include "observe/program_environment.h"
#include "report/wording.h"
#include "run/gpu_turn.h"
#include "triage/dialogue.h"

namespace warpcheck {
namespace {

// How often to continue before the right thread is there is found out by a rehearsal.
Strings rehearse(const Failure &failure, const Case &subject, const Command &debugger, const fs::path &program,
                 const Say &say) {
  // Replies are not shown, or what the program prints could pass for a command.
  constexpr const char *quietly = R"sh(gdb() { echo "(cuda-gdb) $1"; ask "$1"; })sh";
  const std::string script = fmt::format(
      "{}\n{}\noutcome='' limit={} work=/nowhere source={} cuda_gdb={} program={}\ntrap stop_gdb EXIT\n{}\n",
      resource("console.sh"), quietly, static_cast<int>(failure.options.timeout) + 1,
      shell_quote(subject.folder().string()), shell_quote(debugger.arguments.front()), shell_quote(program.string()),
      join(lines_to_arrive(subject, failure.check, "\"$source\""), "\n"));
  const Finished finished = run_command({{"bash", "-c", script}, debugger.environment, debugger.folder},
                                        Seconds(10 * failure.options.timeout));
  constexpr std::string_view prompt = "(cuda-gdb) ";
  Strings commands;
  bool runs = false;
  for (const std::string &line : split(finished.output, '\n')) {
    if (!line.starts_with(prompt)) continue;
    const std::string command = line.substr(prompt.size());
    const bool starts = command == "run" || command.starts_with("target ");
    if (starts && !finished.exit.ok()) break;
    runs = runs || starts;
    commands.push_back(command);
  }
  if (!finished.exit.ok()) say("That stop cannot be reached: " + split(trim(finished.output), '\n').back());
  if (!runs) commands.emplace_back("start");
  return commands;
}

// Not a Child: this one keeps the terminal, and has no deadline because the user ends it.
void hand_over_terminal(const Command &command) {
  Strings words = command.arguments;
  const size_t count = words.size();
  for (const auto &[name, value] : command.environment) words.push_back(fmt::format("{}={}", name, value));
  std::vector<char *> pointers;
  for (std::string &word : words) pointers.push_back(word.data());
  pointers.insert(pointers.begin() + static_cast<std::ptrdiff_t>(count), nullptr);
  pointers.push_back(nullptr);
  pid_t process = 0;
  const int error = posix_spawn(&process, pointers[0], nullptr, nullptr, pointers.data(), &pointers[count + 1]);
  if (error != 0) fail("cannot start {}: {}", words[0], std::generic_category().message(error));
  // Ctrl-C is meant for the debugger.
  while (waitpid(process, nullptr, 0) < 0 && errno == EINTR) continue;
}

}  // namespace

void debug_case(const TriageOptions &options, const Say &say) {
  const Failure failure = examine_case(options);
  const Check &check = failure.check;
  // The source must still be there when the user lists it.
  Case subject = failure.subject;
  subject.build.surroundings = {};
  const BuildCache cache;
  Builder builder(failure.toolchain, failure.capability, cache, options.run.build_timeout());
  const Job job{.subject = &subject, .program = builder.get(subject, failure.flags, Form::executable)};
  if (failure.result.last.outcome == Outcome::build_error || !job.program.built())
    fail("{} does not build, so there is nothing to debug:\n{}", subject.name, failure.result.last.observed);
  if (subject.trials.at(check.trial) == Trial::debug_info && options.run.no_gpu)
    fail("{} is about device code, and stopping there needs a GPU", check.id);

  say(fmt::format("{} [{}, {}]",
                  failure.result.failed() ? result_text(failure.result) : "Nothing fails; stopping at the first check",
                  failure.result.flags, check.id));
  const TempDir scratch;
  Command debugger{.arguments = {failure.toolchain.paths.cuda_gdb, "-q", job.program.file},
                   .environment = program_environment(failure.toolchain, failure.gpu.selector, scratch.path(), {&job}),
                   .folder = scratch.path()};
  for (const char *name : {"TERM", "HOME"}) debugger.environment[name] = variable(current_environment(), name);
  const GpuTurn turn(failure.gpu);
  // The case's expressions call nothing. The user's may.
  debugger.arguments.insert(debugger.arguments.end(), {"-ex", "set may-call-functions off"});
  for (const std::string &command : rehearse(failure, subject, debugger, job.program.file, say)) {
    const bool opens_core = command.starts_with("target ");
    const std::string given = opens_core ? "target cudacore " + (scratch / "gpu.core").string() : command;
    // Deleting by number asks no question.
    debugger.arguments.insert(debugger.arguments.end(), {"-ex", given == "delete" ? "delete $bpnum" : given});
  }
  debugger.arguments.insert(debugger.arguments.end(), {"-ex", "set may-call-functions on"});
  if (const std::string command = command_for(check); !command.empty()) {
    const std::string hint = printable(fmt::format("Type `{}`; expected: {}", command, expected_text(subject, check)));
    debugger.arguments.insert(debugger.arguments.end(),
                              {"-ex", "echo \\n" + replace_all(replace_all(hint, "\\", "\\\\"), "\n", " ") + "\\n"});
  }
  if (!variable(current_environment(), "NO_COLOR").empty())
    debugger.arguments.insert(debugger.arguments.end(), {"-eiex", "set style enabled off"});
  hand_over_terminal(debugger);
}

}  // namespace warpcheck
