#pragma once

#include <list>

#include "witness/outline.h"
#include "witness/source_text.h"
#include "witness/witness.h"

namespace warpcheck {

// What a program's own source and debug info tell about the things that could be recorded in it.
class Survey {
 public:
  // Fails if the program does not build.
  Survey(WitnessStand &stand, const Case &subject, const FlagSet &flags);

  bool has_code(Side side, const SourceLine &line) const { return scope_at(side, line).has_value(); }
  // These expressions at a line that has code; for none, the variables that are declared before it.
  std::vector<std::pair<std::string, Outline>> outlines(Side side, const SourceLine &line,
                                                        const Strings &expressions) const;
  // The locals that have no initialiser, and that a copy can fill with poison.
  std::vector<LocalVariable> uninitialised() const;

 private:
  std::optional<std::pair<const DebugFile *, Scope>> scope_at(Side side, const SourceLine &line) const;
  // Nothing for a variable of another's source.
  std::optional<LocalVariable> own(const DebugEntry &variable) const;
  SourceText::Declaration declaration_of(const LocalVariable &local) const;
  Outline outline_of_variable(const DebugEntry &variable) const;

  std::map<fs::path, SourceText> texts_;
  std::set<std::string> called_;  // a class with a constructor is among these
  std::map<Side, std::list<DebugFile>> files_;
};

}  // namespace warpcheck
