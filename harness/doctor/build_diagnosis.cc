#include <fmt/format.h>

#include "doctor/diagnosis.h"
#include "toolchain/variables.h"

namespace warpcheck {
namespace {

// nvcc hands its steps to a shell, in double quotes, and lists of files to them with commas between.
std::string awkward_character_in(std::string_view path) {
  for (const auto &[character, name] : {std::pair{'"', "a double quote"},
                                        {'`', "a backquote"},
                                        {'$', "a dollar sign"},
                                        {'\\', "a backslash"},
                                        {',', "a comma"},
                                        {'\n', "a line break"}}) {
    if (path.find(character) != std::string_view::npos) return name;
  }
  return "";
}

std::string culprit_text(const Culprit &culprit) {
  switch (culprit.part) {
    case Culprit::Part::entries:
      return fmt::format("{} has the {} {}", culprit.name, culprit.entries.size() == 1 ? "entry" : "entries",
                         join(culprit.entries, " and "));
    case Culprit::Part::length:
      return fmt::format("{} is too long ({} bytes in {} entries)", culprit.name, culprit.value.size(),
                         split(culprit.value, ':').size());
    case Culprit::Part::lack: return fmt::format("{} lacks a folder that it needs", culprit.name);
    case Culprit::Part::unset: return fmt::format("{} is not set", culprit.name);
    case Culprit::Part::value: break;
  }
  // This output ends up in bug reports.
  if (may_be_secret(culprit.name, culprit.value)) return culprit.name + " is set";
  return fmt::format("{} is {}", culprit.name, shell_quote(printable(culprit.value, 300)));
}

std::string culprit_remedy(const Culprit &culprit) {
  if (culprit.name == "TMPDIR") return "Set TMPDIR to a folder with a plain name that you can write to.";
  switch (culprit.part) {
    case Culprit::Part::entries: return fmt::format("Take {} out of {}.", culprit.entries.back(), culprit.name);
    case Culprit::Part::length:
      return fmt::format("Shorten {}: drop the entries that repeat, and unload modules.", culprit.name);
    case Culprit::Part::lack:
      return fmt::format("Add the system's folders to {}: nvcc needs gcc, as and ld from /usr/bin.", culprit.name);
    case Culprit::Part::unset: return fmt::format("Set {}.", culprit.name);
    case Culprit::Part::value: break;
  }
  return fmt::format("Correct it, or `unset {}`.", culprit.name);
}

std::string culprits_text(const Evidence &evidence) {
  Strings parts;
  for (const Culprit &culprit : evidence.culprits) parts.push_back(culprit_text(culprit));
  return join(parts, ", and ");
}

std::optional<Diagnosis> from_compilers_words(const Evidence &evidence) {
  const std::string reinstall = "Install the whole toolkit, or run `warpcheck toolchains add latest`.";
  if (says(evidence, {"unsupported GNU version", "unsupported clang version"})) {
    return Diagnosis{"The host compiler is too new for this nvcc.",
                     "Name an older one with --host-compiler (nvcc's -ccbin), or use a newer toolkit."};
  }
  if (says(evidence, {"Unsupported gpu architecture"})) {
    return Diagnosis{fmt::format("This nvcc cannot build for {}.", evidence.tools.arch),
                     "Use a toolkit that knows this GPU, or correct --arch."};
  }
  if (says(evidence, {"No space left on device", "Disk quota exceeded"})) {
    return Diagnosis{"The disk is full.", "Free some space, or set TMPDIR to a folder on another disk."};
  }
  if (says(evidence, {"gcc: No such file", "g++: No such file", "cannot execute 'cc1plus'", "cannot execute ‘cc1plus’",
                      "has no host compiler"})) {
    return Diagnosis{"nvcc finds no host C++ compiler.", "Install g++, or name one with --host-compiler."};
  }
  if (says(evidence, {"cuda_runtime.h: No such file"})) return Diagnosis{"The toolkit lacks its headers.", reinstall};
  if (says(evidence, {"cannot find -lcuda"}))
    return Diagnosis{"The toolkit lacks the CUDA runtime's static libraries.", reinstall};
  for (const std::string_view part : {"cicc", "ptxas", "cudafe++", "fatbinary", "nvlink"}) {
    if (says(evidence, {fmt::format("{}: not found", part), fmt::format("{}: command not found", part)})) {
      return Diagnosis{fmt::format("The toolkit lacks {}, or nvcc was copied or linked out of its folder.", part),
                       reinstall};
    }
  }
  return std::nullopt;
}

std::string why_variable_matters(const Evidence &evidence, const Culprit &culprit) {
  if (culprit.name == "TMPDIR" && !evidence.tmpdir_writable)
    return fmt::format(" No file can be made in {}.", evidence.tmpdir.string());
  if (culprit.name != "TMPDIR") return "";
  const std::string character = awkward_character_in(culprit.value);
  return character.empty() ? "" : fmt::format(" nvcc cannot cope with {} there.", character);
}

}  // namespace

Diagnosis blame_variables(const Evidence &evidence, std::string_view tool, const std::optional<Diagnosis> &known) {
  const Culprit &last = evidence.culprits.back();
  return {fmt::format("{} fails only in your environment, where {}.{}{}", tool, culprits_text(evidence),
                      why_variable_matters(evidence, last), known ? " " + known->cause : ""),
          culprit_remedy(last) + (known ? "\nOr: " + known->remedy : "")};
}

Diagnosis diagnose_build(const Evidence &evidence) {
  if (evidence.failed == Link::source_folder) {
    const std::string character = awkward_character_in(evidence.source_folder.string());
    return {
        fmt::format("nvcc cannot compile a source in {}: the folder's name has {}.", evidence.source_folder.string(),
                    character.empty() ? "a character that it cannot cope with" : character),
        "Rename the folder, or move the sources to one with a plain name."};
  }
  if (evidence.failed == Link::plain_build && !evidence.culprits.empty()) {
    return {fmt::format("nvcc works only where {}, and warpcheck keeps that from its builds.", culprits_text(evidence)),
            "Give a host compiler with --host-compiler and options in a flag set (--flag-sets).\n"
            "`warpcheck toolchains add NAME --from-env` keeps any other variable."};
  }
  const std::optional<Diagnosis> known = from_compilers_words(evidence);
  if (!evidence.culprits.empty()) return blame_variables(evidence, "nvcc", known);
  for (const auto &[tool, path] :
       {std::pair{"the host compiler", evidence.tools.host_compiler.path}, {"nvcc", evidence.tools.nvcc.path}}) {
    // nvcc quotes a tool's path well enough for all but these.
    const size_t at = path.find_first_of("$`");
    if (known || at == std::string::npos) continue;
    const std::string character = awkward_character_in(path.substr(at, 1));
    return {fmt::format("The path of {}, {}, has {}, which nvcc cannot cope with.", tool, path, character),
            "Move it to a folder with a plain name."};
  }
  return known.value_or(Diagnosis{
      "nvcc fails on a trivial kernel, and no one variable of yours is to blame.",
      "Its words follow. Try another toolkit with --toolchain, or another host compiler with --host-compiler."});
}

}  // namespace warpcheck
