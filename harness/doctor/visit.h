#pragma once

#include "cases/case.h"
#include "compile/program.h"
#include "doctor/doctor.h"
#include "process/child.h"

namespace warpcheck {

// What the links of one examination share. A link that does not hold throws an Error with the tool's words.
struct Visit {
  Evidence &evidence;
  const LinkListener &listener;
  Seconds timeout;
  fs::path scratch;

  Toolchain toolchain;
  int capability = 0;
  Case probe;
  Program program;

  // `work` returns what to tell of a link that holds.
  void attempt(Link link, const std::function<std::string()> &work) const;
  // What the command printed, if it fails or cannot be started; otherwise nothing.
  std::optional<std::string> failure_of(const Command &command) const;
};

// The links from compile to plain_build. They leave the visit with its probe and its program.
void try_building(Visit &visit);
// The links from run on.
void try_debugging(Visit &visit, const ToolchainRequest &request);

// The least that the system's own tools need.
Environment bare_environment(const fs::path &tmpdir);

}  // namespace warpcheck
