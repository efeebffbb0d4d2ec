#include "triage/script.h"

#include <cmath>

#include "base/error.h"
#include "base/resources.h"
#include "cases/tokens.h"
#include "compile/recipe.h"
#include "run/gpu_turn.h"
#include "triage/dialogue.h"

namespace warpcheck {
namespace {

// These go through the recipe in place of what is known only when the script runs.
constexpr const char *source_mark = "/\1";
constexpr const char *arch_mark = "\2";

std::string script_word(const std::string &word) {
  std::string quoted;
  std::string plain;
  for (const char c : replace_all(word, source_mark, "\1") + '\0') {
    if (c > '\2' || c < '\0') {
      plain += c;
      continue;
    }
    if (!plain.empty()) quoted += shell_quote(std::exchange(plain, ""));
    if (c != '\0') quoted += c == '\1' ? "\"$source\"" : "\"$sm\"";
  }
  return quoted.empty() ? "''" : quoted;
}

Strings surroundings_lines(const Surroundings &around) {
  Strings lines;
  if (!around.path_entries.empty()) lines.emplace_back("local path=$PATH i n=0");
  for (const auto &[entry, repeat] : around.path_entries) {
    lines.push_back(
        fmt::format(R"(for ((i = 0; i < {1}; i++, n++)); do mkdir -p "$n"/{0}; path="$work/$n"/{0}:$path; done)",
                    shell_quote(entry), repeat));
  }
  if (!around.path_entries.empty()) lines.emplace_back(R"(build_environment+=("PATH=$path"))");
  if (!around.tmpdir_writable) {
    lines.push_back("build_environment+=(TMPDIR=/proc/" + shell_quote(around.tmpdir) + ")");
  } else if (!around.tmpdir.empty()) {
    lines.push_back(
        fmt::format(R"(mkdir -p tmp/{0}; build_environment+=("TMPDIR=$work/tmp/"{0}))", shell_quote(around.tmpdir)));
  }
  if (!around.host_folder.empty()) {
    const std::string claim =
        around.host_version == 0 ? "" : fmt::format("-U__GNUC__ -D__GNUC__={}", around.host_version);
    lines.push_back(shell_line({"wrap_host_compiler", around.host_folder, claim}));
  }
  return lines;
}

bool reads_cubins(const Failure &failure) {
  return failure.subject.trials.at(failure.check.trial) == Trial::debug_info;
}

Strings build_lines(const Failure &failure, const CaseCopy &copy, const fs::path &case_folder) {
  Case subject = failure.subject;
  FlagSet flags = failure.flags;
  for (Strings *list : {&flags.flags, &flags.code, &subject.build.flags}) {
    for (std::string &flag : *list) {
      flag = replace_all(flag, "{cc}", arch_mark);
      // The inner of two nested folders goes first.
      for (const auto &[folder, place] :
           std::map<std::string, fs::path, std::greater<>>(copy.outside.begin(), copy.outside.end()))
        flag = replace_all(flag, folder, (source_mark / place).string() + (folder.ends_with('/') ? "/" : ""));
    }
  }
  Strings lines;
  for (const Strings &call : make_recipe(subject, flags, Form::executable, failure.capability, case_folder).calls) {
    std::string line = failure.check.must_fail ? "try_build" : "build";
    if (reads_cubins(failure)) line += " --keep";
    for (const std::string &word : call) line += " " + script_word(word);
    // These only tell warpcheck's cache what was read.
    lines.push_back(replace_all(replace_all(line, fmt::format(" -MD -MF {}.d", lines.size()), ""), " -Xlinker -t", ""));
  }
  if (!failure.check.must_fail) return lines;
  return {fmt::format("if {}; then wrong 'it builds'; fi", join(lines, " && ")),
          R"([[ $reply == *"$expected"* ]] || wrong "the build fails without saying $expected")"};
}

Strings session_lines(const Failure &failure, const fs::path &case_folder) {
  const Case &subject = failure.subject;
  const Check &check = failure.check;
  Strings lines;
  const auto add = [&](const Strings &more) { lines.insert(lines.end(), more.begin(), more.end()); };
  for (const auto &[name, value] : subject.environment)
    add({shell_line({"export", fmt::format("{}={}", name, value)})});
  if (!reads_cubins(failure)) add(lines_to_arrive(subject, check, script_word(case_folder)));
  if (check.needs_gpu && check.place.side == Side::device) add({"save_core"});
  if (failure.by_chance) add(lines_to_read_before(subject, check));
  add(lines_to_check(subject, check));
  add({R"(right "$expected, as expected")"});
  if (!failure.by_chance) return lines;
  for (std::string &line : lines) line.insert(0, "  ");
  lines.insert(lines.begin(), "session() {");
  add({"}", fmt::format("until_it_fails {}", tries_for_chance)});
  return lines;
}

// The paragraphs of console.sh that `caller` needs: a maintainer will read the script before running it.
std::string functions_for(std::string caller) {
  Strings paragraphs = split(replace_all(std::string(resource("console.sh")), "\n\n", "\1"), '\1');
  std::vector<bool> needed(paragraphs.size());
  for (bool more = true; std::exchange(more, false);) {
    const Strings names = bare_words(caller);
    for (size_t i = 0; i < paragraphs.size(); ++i) {
      const auto is_called = [&](const std::string &name) {
        return contains("\n" + paragraphs[i], "\n" + name + "() {");
      };
      if (needed[i] || (contains(paragraphs[i], "() {") && std::ranges::none_of(names, is_called))) continue;
      needed[i] = more = true;
      for (const std::string &line : split(paragraphs[i], '\n'))
        caller += trim(line).starts_with('#') ? "" : " " + line;
    }
  }
  std::string text;
  for (size_t i = 0; i < paragraphs.size(); ++i) text += needed[i] ? std::string(trim(paragraphs[i])) + "\n\n" : "";
  return text;
}

}  // namespace

std::string check_mark(const std::string &case_name, const std::string &flags, const std::string &check) {
  return fmt::format("# The check: {}\n", join(words(printable(join({case_name, flags, check}, " "))), " "));
}

std::string reproducer_script(const Failure &failure, const CaseCopy &copy, const std::string &shown) {
  const Case &subject = failure.subject;
  const Check &check = failure.check;
  const Surroundings &around = subject.build.surroundings;
  const fs::path case_folder = (source_mark / copy.program).parent_path();
  Strings lines = {shell_line({"set_up", around.source_folder.empty() ? "source" : around.source_folder})};
  const auto add = [&](const Strings &more) { lines.insert(lines.end(), more.begin(), more.end()); };
  // A stop on the device is its own proof of a GPU.
  const bool asks_for_gpu =
      check.needs_gpu && (check.place.side != Side::device || subject.trials.at(check.trial) != Trial::stops);
  // The question needs a host compiler that works.
  if (asks_for_gpu && !around.host_folder.empty()) add({"need_gpu"});
  add(surroundings_lines(around));
  add(build_lines(failure, copy, case_folder));
  if (asks_for_gpu && around.host_folder.empty()) add({"need_gpu"});
  add(check.kind == CheckKind::builds ? Strings{"right 'the build goes as it should'"}
                                      : session_lines(failure, case_folder));

  return fmt::format(R"(#!/bin/bash
# Reproduces the fault that report.md describes, with nvcc and cuda-gdb from PATH, or from NVCC and CUDA_GDB.
# Exits with 1 while the fault is there, with 0 once the right answer shows, and with 2 where it cannot tell.
{}
sm=${{SM:-{}}}
limit=${{TIMEOUT:-{}}}
expected={}
# How the fault showed when this was written.
outcome={}
shown={}

reproduce() {{
  {}
}}

{}reproduce
)",
                     check_mark(subject.name, failure.flags.name, check.id), failure.capability,
                     static_cast<int>(std::ceil(failure.options.timeout)), shell_quote(expected_text(subject, check)),
                     name_of(failure.result.last.outcome), shell_quote(shown), join(lines, "\n  "),
                     functions_for(join(lines, "\n")));
}

Finished run_reproducer(const fs::path &folder, const Toolchain &toolchain, const Gpu &gpu, double timeout,
                        const fs::path &core) {
  Environment environment = toolchain.debug_environment;
  for (const auto &[name, value] : toolchain.build_environment) environment.try_emplace(name, value);
  for (const char *name : {"SM", "TIMEOUT"}) environment.erase(name);
  environment["NVCC"] = toolchain.paths.nvcc;
  environment["CUDA_GDB"] = toolchain.paths.cuda_gdb;
  environment["HOST_COMPILER"] = toolchain.paths.host_compiler;
  environment["CUDA_VISIBLE_DEVICES"] = gpu.selector;
  environment["CORE"] = core;
  environment["TAKE_TURNS"] = "yes";
  // The build's folder ends up in a core dump, so it must not be below the user's own.
  environment["TMPDIR"] = "/tmp";
  // The script builds while others use the GPU, and then asks for it.
  std::optional<GpuTurn> turn;
  Child script({{"bash", folder / "reproduce.sh"}, environment, folder});
  Clock::time_point deadline = deadline_in(Seconds(30 * timeout));
  Finished finished;
  for (std::string line; script.read_line(line, deadline) == Child::Read::line;) {
    if (line == "@turn" && !turn) {
      turn.emplace(gpu);
      deadline = deadline_in(Seconds(30 * timeout));
      script.write("\n", deadline);
    } else if (finished.output.size() < 16 * mebibyte) {
      finished.output += line + '\n';
    }
  }
  finished.exit = script.wait(deadline);
  return finished;
}

std::string last_line(const Finished &finished) { return split(trim(finished.output), '\n').back(); }

bool shows_fault(const Finished &finished) {
  return finished.exit.code == 1 && last_line(finished).starts_with("FAULT: ");
}

}  // namespace warpcheck
