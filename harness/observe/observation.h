#pragma once

#include "compile/program.h"
#include "debugger/session.h"
#include "values/compare.h"

namespace warpcheck {

// A place where the program was seen.
struct Sighting {
  Frame frame;
  bool source_exists = false;
};

// What was seen for one check, unjudged.
struct Observation {
  enum class Kind {
    not_reached,
    seen,
    refused,  // the debugger answered with an error
    crashed,
    timed_out,
    skipped,
  };
  Kind kind = Kind::not_reached;
  std::string text;  // what was printed; for any other kind, why
  std::vector<Sighting> sightings;
  std::map<std::string, Shape> shapes;

  static Observation of(const Answer &answer) { return {answer.ok ? Kind::seen : Kind::refused, answer.text}; }
};

// Some checks of one trial, and the program to make them on.
struct Job {
  const Case *subject = nullptr;
  const FlagSet *flags = nullptr;
  Trial trial = Trial::stops;
  std::vector<const Check *> checks;
  Form form = Form::executable;
  Program program;
};

struct Observed {
  std::map<const Check *, Observation> checks;
  bool needs_own_process = false;  // sharing may have touched an answer, so none of them counts
  std::string transcript;

  // For each of `all` that has no observation yet.
  void fill(const std::vector<const Check *> &all, const Observation &observation) {
    for (const Check *check : all) checks.try_emplace(check, observation);
  }
};

// By file name and line, so that a program may be debugged away from where it was built.
inline bool is_at(const Frame &frame, const SourceLine &line) {
  return frame.line == line.line && frame.file.filename() == line.file.filename();
}
bool is_at_any(const Frame &frame, const Case &subject, const Strings &labels);
bool is_in_case(const Frame &frame, const Case &subject);
// "file.cu:12", or "function, which has no source line".
std::string frame_text(const Frame &frame);
// Why a check that waited for a stop got this one in its place.
Observation cut_short_by(const Stop &stop);

}  // namespace warpcheck
