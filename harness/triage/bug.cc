#include "triage/bug.h"

#include "base/error.h"
#include "base/version.h"
#include "report/wording.h"
#include "toolchain/discover.h"
#include "triage/bug_report.h"
#include "triage/own_word.h"
#include "triage/privacy.h"
#include "triage/reduce.h"
#include "triage/script.h"

namespace warpcheck {
namespace {

std::string own_word_on(const Failure &failure, const CaseCopy &copy) {
  if (failure.result.last.outcome == Outcome::build_error) return "";
  const TempDir folder;
  const std::optional<Confirmation> said =
      ask_programs(failure, {write_case_copy(copy, failure, folder.path())}).front();
  if (!said) return "";
  if (said->kind == Confirmation::Kind::contradicted)
    fail("the program itself contradicts the XML, so the debugger may be right: {}", said->detail);
  if (said->kind == Confirmation::Kind::not_verifiable) return "The program cannot confirm this: " + said->detail;
  return "With no debugger, a copy of the program that reports on itself there gives: " + said->detail;
}

std::string try_newest(const fs::path &folder, const Failure &failure, std::vector<ToolchainPaths> at_hand) {
  std::ranges::move(discover_toolchains(), std::back_inserter(at_hand));
  const ToolchainIdentity &used = failure.toolchain.identity;
  std::optional<ToolchainPaths> newest;
  Version highest = parse_version(used.nvcc.version);
  for (const ToolchainPaths &paths : at_hand) {
    if (paths.nvcc.empty() || paths.cuda_gdb.empty()) continue;
    try {
      const Version version = parse_version(nvcc_version(paths));
      const bool newer_debugger = version == highest && !newest &&
                                  parse_version(cuda_gdb_version(paths)) > parse_version(used.cuda_gdb.version);
      if (version <= highest && !newer_debugger) continue;
      highest = version;
      newest = paths;
    } catch (const Error &) {
      continue;  // a broken toolchain is for `doctor`
    }
  }
  if (!newest) return "No newer toolkit was at hand to try.";
  const Toolchain toolchain = identify_toolchain(*newest);
  const Finished tried = run_reproducer(folder, toolchain, failure.gpu, failure.options.timeout);
  const std::string tools = fmt::format("With the newest toolkit at hand (nvcc {}, cuda-gdb {})",
                                        toolchain.identity.nvcc.version, toolchain.identity.cuda_gdb.version);
  if (tried.exit.ok()) return tools + " the fault is gone.";
  return tools + (shows_fault(tried) ? " the script still says " : " the script says ") + last_line(tried);
}

}  // namespace

void refuse_to_overwrite(const fs::path &out) {
  if (fs::exists(out) && !(fs::is_directory(out) && fs::is_empty(out)))
    fail("{} is there already; name another folder with --out", out.string());
}

void write_bug(const BugOptions &options, const Say &say) {
  if (!options.out.empty()) refuse_to_overwrite(options.out);
  write_bug_folder(examine_case(options), options, say);
}

void write_bug_folder(Failure failure, const BugOptions &options, const Say &say) {
  if (!failure.result.failed()) {
    fail("{} does not fail under {}{}, so there is nothing to report", failure.subject.name,
         toolchain_text(failure.toolchain.identity), options.run.no_gpu ? " with no GPU" : "");
  }
  if (options.core && (failure.check.place.side != Side::device || !failure.check.needs_gpu))
    fail("--core needs a check that stops on the device");
  const fs::path out = options.out.empty() ? "bug-" + failure.subject.source.stem().string() : options.out;
  refuse_to_overwrite(out);
  say(fmt::format("{} [{}, {}]", result_text(failure.result), failure.result.flags, failure.result.check));

  Dossier dossier{.copy = gather_case(failure), .reduced = options.reduce, .has_core = options.core};
  dossier.own_word = own_word_on(failure, dossier.copy);
  if (options.reduce) reduce_case(failure, dossier.copy, {Seconds(options.reduce_seconds), options.lines_only}, say);

  const Redactor redact(failure);
  const Attempt &seen = failure.result.last;
  const TempDir folder;
  write_files(dossier.copy, folder / "source");
  write_script(
      folder / "reproduce.sh",
      reproducer_script(failure, dossier.copy,
                        redact(seen.outcome == Outcome::build_error ? error_signature(seen.observed) : seen.observed)));
  const Finished tried = run_reproducer(folder.path(), failure.toolchain, failure.gpu, failure.options.timeout,
                                        options.core ? folder / "gpu.core" : "");
  if (!shows_fault(tried))
    fail("plain cuda-gdb commands do not show the fault, so no folder is written. The script {}:\n{}",
         tried.exit.text(), tried.output);
  if (options.core && !is_file(folder / "gpu.core"))
    fail("this cuda-gdb wrote no GPU core dump, which takes 12.7 or later:\n{}", tried.output);
  dossier.transcript = printable(redact(tried.output), 16 * mebibyte);
  dossier.newest = options.newest.empty() ? try_newest(folder.path(), failure, options.named) : options.newest;

  // Before the Markdown is made, whose escapes would hide a name.
  for (std::string *text : {&dossier.own_word, &dossier.newest, &failure.result.message, &failure.result.last.observed})
    *text = redact(*text);
  write_file(folder / "transcript.txt", dossier.transcript);
  write_file(folder / "report.md", redact(bug_markdown(failure, dossier)));
  refuse_to_overwrite(out);
  fs::create_directories(out);
  fs::copy(folder.path(), out, fs::copy_options::recursive);

  say(known_text(failure));
  say(dossier.newest);
  say(fmt::format("Wrote {}. It discloses:", (out / "report.md").string()));
  for (const auto &[place, text] : dossier.copy.files) {
    const bool personal = redact(text) != text || redact(place) != place;
    say(fmt::format("  source/{}{}", place.string(),
                    personal ? "  (names your user, host or folder: look before you send it)" : ""));
  }
  if (options.core) say("  gpu.core  (the device's memory and code, and the paths of the toolkit's headers)");
}

}  // namespace warpcheck
