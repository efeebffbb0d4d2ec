#include "witness/witness.h"

#include "base/error.h"
#include "base/hash.h"
#include "cases/project_file.h"
#include "cases/tokens.h"
#include "compile/inputs.h"
#include "compile/paths.h"
#include "observe/program_environment.h"
#include "run/run.h"

namespace warpcheck {
namespace {

Gpu witness_gpu(const RunOptions &options) {
  if (options.no_gpu) return {};
  return require_gpus("does what needs none").front();
}

Toolchain witness_toolchain(ToolchainRequest request) {
  request.needs_debugger = false;
  if (request.names.size() > 1) fail("give one --toolchain: a program's own values are the same under each");
  ToolchainPaths paths = resolve_toolchains(request).front();
  paths.cuda_gdb.clear();
  return identify_toolchain(paths);
}

// The copy's path depends only on its content, so the build cache knows it again, and runs can share it.
Case write_copy(const Case &subject, const Instrumented &source, const fs::path &cache) {
  Strings parts;
  for (const auto &[file, text] : source.files) parts.insert(parts.end(), {file, text});
  const fs::path root = cache / "witness" / hash_parts(parts);
  const auto moved = [&](const fs::path &file) { return root / file.relative_path(); };
  for (const auto &[file, text] : source.files) write_source_file(moved(file), text);
  Case copy = subject;
  copy.source = moved(subject.source);
  for (fs::path &file : copy.files) file = moved(file);
  for (FurtherSource &further : copy.build.sources) further.file = moved(further.file);
  for (std::string &flag : copy.build.flags) flag = replace_all(flag, "{case}", subject.folder().string());
  Strings includes;
  for (const fs::path &folder : read_project(subject.project).includes)
    includes.push_back("-I" + moved(folder).string());
  copy.build.flags.insert(copy.build.flags.begin(), includes.begin(), includes.end());
  copy.build.flags.emplace_back("-w");
  copy.build.surroundings = {};
  return copy;
}

bool tells_of_error(std::string_view line) {
  return contains(line, "error:") || contains(line, "error #") || contains(line, "error   :") ||
         contains(line, "undefined reference");
}

// Gives a reason to each question whose line an error names, itself or in the instantiations that led to it.
bool blame_questions(Witness &witness) {
  bool any = false;
  std::string error;
  for (const std::string &line : split(witness.program.log, '\n')) {
    if (tells_of_error(line)) error = first_error(line);
    for (const std::string &token : bare_words(line)) {
      const auto blamed = witness.source.blame.find(to_number(token).value_or(0));
      if (error.empty() || blamed == witness.source.blame.end()) continue;
      for (const size_t index : blamed->second) {
        std::string &why_not = witness.questions[index].why_not;
        if (why_not.empty()) why_not = "it does not compile: " + error;
      }
      any = true;
      error.clear();
    }
  }
  return any;
}

}  // namespace

std::string first_error(const std::string &log) {
  const Strings lines = split(log, '\n');
  const auto found = std::ranges::find_if(lines, tells_of_error);
  if (found == lines.end()) return lines.back();
  const size_t said = found->find("error: ");
  return said == std::string::npos ? *found : found->substr(said + 7);
}

WitnessStand::WitnessStand(const RunOptions &options)
    : timeout_(options.timeout),
      gpu_(witness_gpu(options)),
      capability_(choose_capability(options.arch, options.no_gpu ? std::vector<Gpu>() : std::vector{gpu_})),
      toolchain_(witness_toolchain(options.toolchains)),
      builder_(toolchain_, capability_, cache_, options.build_timeout()) {}

Program WitnessStand::build_plain(const Case &subject, const FlagSet &flags) {
  refuse_paths_nvcc_misreads({subject}, {flags}, cache_.folder());
  Case plain = subject;
  plain.build.surroundings = {};
  return builder_.get(plain, flags, Form::executable);
}

void WitnessStand::compile(const Case &subject, const FlagSet &flags, const Alterations &alterations,
                           Witness &witness) {
  witness.source = instrument(subject, witness.questions, alterations);
  witness.program = builder_.get(write_copy(subject, witness.source, cache_.folder()), flags, Form::executable);
}

Witness WitnessStand::build(const Case &subject, const FlagSet &flags, const std::vector<const Check *> &checks,
                            Alterations alterations) {
  refuse_paths_nvcc_misreads({subject}, {flags}, cache_.folder());
  Witness witness;
  for (const Check *check : checks) witness.questions.push_back(make_question(subject, *check));
  rule_out_by_source(subject, witness.questions);
  const auto is_asked = [](const Question &question) { return question.why_not.empty(); };
  const auto fails = [](const Witness &tried) { return tried.program.outcome == Outcome::build_error; };

  while (std::ranges::any_of(witness.questions, is_asked)) {
    compile(subject, flags, alterations, witness);
    if (!fails(witness)) return witness;
    // Only on need, since access can change a class's layout.
    if (contains(witness.program.log, "inaccessible") && !std::exchange(alterations.public_members, true)) continue;
    if (blame_questions(witness)) continue;
    witness.program = build_plain(subject, flags);
    if (!witness.program.built()) return witness;
    // The error names no question, as a linker's does not, so each is tried alone.
    for (Question &question : witness.questions) {
      if (!is_asked(question)) continue;
      Witness alone{{question}};
      compile(subject, flags, alterations, alone);
      if (fails(alone)) question.why_not = "it does not build: " + first_error(alone.program.log);
    }
    compile(subject, flags, alterations, witness);
    if (witness.program.built()) return witness;
    for (Question &question : witness.questions) {
      if (is_asked(question)) question.why_not = "the copy does not build: " + first_error(witness.program.log);
    }
  }
  witness.program = build_plain(subject, flags);
  return witness;
}

Hearing WitnessStand::hear(const Case &subject, const Witness &witness) const {
  std::call_once(turn_taken_, [&] { turn_.emplace(gpu_); });
  const TempDir scratch;
  const Job job{.subject = &subject, .program = witness.program};
  // In a file, where standard error cannot land in the middle of a record.
  const Command command{.arguments = {"/bin/sh", "-c", "exec \"$0\" </dev/null >program.out", witness.program.file},
                        .environment = program_environment(toolchain_, gpu_.selector, scratch.path(), {&job}),
                        .folder = scratch.path(),
                        .file_size_limit = 256 * mebibyte};
  Hearing hearing{.exit = run_command(command, timeout_).exit};
  const Trace trace(read_file(scratch / "program.out"));
  hearing.output = trace.output();
  for (size_t i = 0; i < witness.questions.size(); ++i) {
    const std::string &why_not = witness.questions[i].why_not;
    hearing.testimonies.push_back(why_not.empty() ? trace.answer(witness.source, witness.questions, i)
                                                  : Testimony{Testimony::Kind::none, why_not});
  }
  return hearing;
}

}  // namespace warpcheck
