#include "witness/survey.h"

#include "base/error.h"

namespace warpcheck {
namespace {

bool is_shared(const DebugEntry &variable) { return declared_type(variable).starts_with("@shared"); }

// A static local is zero at the start, and shared memory belongs to many threads.
bool is_automatic(const DebugEntry &variable) {
  return !variable.has_fixed_address() && !variable.has(DW_AT_declaration);
}

}  // namespace

Survey::Survey(WitnessStand &stand, const Case &subject, const FlagSet &flags) : texts_(source_texts(subject)) {
  for (const auto &entry : texts_) called_.merge(entry.second.called_names());
  // nvcc's own intermediate files hold the cubins, so no cuobjdump is needed.
  const TempDir kept;
  Case keeping = subject;
  keeping.build.flags.insert(keeping.build.flags.end(), {"--keep", "--keep-dir", kept.path()});
  const Program program = stand.build_plain(keeping, flags);
  if (!program.built()) fail("{} does not build:\n{}", display_path(subject.source), program.log);
  files_[Side::host].emplace_back(program.file);
  std::list<DebugFile> &cubins = files_[Side::device];
  for (const fs::path &file : std::set<fs::path>(fs::directory_iterator(kept.path()), {})) {
    if (file.extension() == ".cubin") cubins.emplace_back(file);
  }
}

std::optional<std::pair<const DebugFile *, Scope>> Survey::scope_at(Side side, const SourceLine &line) const {
  for (const DebugFile &file : files_.at(side)) {
    const std::vector<Scope> scopes = file.scopes_at(line.file, line.line);
    if (!scopes.empty()) return std::pair(&file, scopes.front());
  }
  return std::nullopt;
}

std::optional<LocalVariable> Survey::own(const DebugEntry &variable) const {
  const fs::path file = fs::path(variable.declared_in()).filename();
  for (const auto &entry : texts_) {
    if (entry.first.filename() != file || variable.name().starts_with("__")) continue;
    return LocalVariable{{entry.first, static_cast<int>(variable.number(DW_AT_decl_line).value_or(0))},
                         variable.name()};
  }
  return std::nullopt;
}

SourceText::Declaration Survey::declaration_of(const LocalVariable &local) const {
  return texts_.at(local.declared.file).declaration_of(local.name, local.declared.line);
}

Outline Survey::outline_of_variable(const DebugEntry &variable) const {
  if (is_shared(variable)) return {"", "shared memory may be unset; name it to record it"};
  Outline outline = outline_of(variable.type(), called_);
  const std::optional<LocalVariable> local = own(variable);
  if (outline.text.empty() || !local || variable.tag() != DW_TAG_variable || !is_automatic(variable)) return outline;
  const SourceText::Declaration declaration = declaration_of(*local);
  return declaration.initialised || declaration.end > 0 ? outline : Outline{"", "it may be unset"};
}

std::vector<std::pair<std::string, Outline>> Survey::outlines(Side side, const SourceLine &line,
                                                              const Strings &expressions) const {
  std::vector<std::pair<std::string, Outline>> found;
  const auto at = scope_at(side, line);
  if (!at) return found;
  const auto &[file, scope] = *at;
  for (const std::string &expression : expressions)
    found.emplace_back(expression, outline_of(expression, *file, scope));
  if (!expressions.empty()) return found;

  std::vector<DebugEntry> variables = scope.variables();
  std::ranges::stable_sort(variables, {}, [](const DebugEntry &variable) { return variable.number(DW_AT_decl_line); });
  for (const DebugEntry &variable : variables) {
    const std::optional<LocalVariable> local = own(variable);
    if (!local || (variable.tag() == DW_TAG_variable && local->declared.line >= line.line)) continue;
    found.emplace_back(local->name, outline_of_variable(variable));
  }
  const DebugType object = scope.object_type();
  if (!object) return found;
  if (!object->name().starts_with("_Z")) {
    found.emplace_back("*this", outline_of(object, called_));
    return found;
  }
  for (const DebugEntry &capture : data_members(object)) {
    if (std::ranges::count(variables, capture.name(), &DebugEntry::name) > 0) continue;
    found.emplace_back(capture.name(), outline_of(capture.type(), called_));
  }
  return found;
}

std::vector<LocalVariable> Survey::uninitialised() const {
  std::vector<LocalVariable> found;
  const auto add = [&](const std::optional<LocalVariable> &local) {
    if (local && declaration_of(*local).end > 0 && !has(found, *local)) found.push_back(*local);
  };
  for (const auto &[side, files] : files_) {
    for (const DebugFile &file : files) {
      for (const DebugEntry &variable : file.locals()) add(is_automatic(variable) ? own(variable) : std::nullopt);
    }
  }
  // nvcc does not describe a number that is never assigned.
  for (const auto &[file, text] : texts_) {
    for (const auto &[name, line] : text.bare_numbers()) add(LocalVariable{{file, line}, name});
  }
  return found;
}

}  // namespace warpcheck
