#pragma once

#include <array>

#include "toolchain/gpu.h"

// What the doctor saw, undiagnosed.
namespace warpcheck {

// In the order that they are tried.
enum class Link {
  compile,
  link,
  source_folder,
  plain_build,
  run,
  debugger,
  host_stop,
  kernel_stop,
  step,
  shared_tmpdir
};

constexpr std::string_view name_of(Link link) {
  constexpr std::array<std::string_view, 10> names = {"compile",
                                                      "link",
                                                      "compile in this folder",
                                                      "build as warpcheck does",
                                                      "run",
                                                      "start cuda-gdb",
                                                      "stop on the host",
                                                      "stop in a kernel",
                                                      "step",
                                                      "debug in your TMPDIR"};
  return names.at(static_cast<size_t>(link));
}

// A variable whose value decides whether a tool works.
struct Culprit {
  enum class Part {
    value,
    entries,  // of a list such as PATH
    length,   // no few entries are enough
    lack,     // the list lacks an entry that the working one has
    unset,
  };
  std::string name;
  std::string value;
  Part part = Part::value;
  Strings entries;
};

struct Evidence {
  std::optional<Link> failed;
  std::string words;              // of the tool that failed
  std::vector<Culprit> culprits;  // all together they break the link; for plain_build, they mend it
  fs::path source_folder;         // the one that failed

  ToolchainIdentity tools;  // as far as it is known
  bool wants_gpu = true;
  Gpus gpus;
  std::string status;             // the name of the probe's CUDA error; empty if it printed none
  fs::path driver_library;        // the libcuda that the probe loaded
  bool debugger_library = false;  // libcudadebugger.so.1 lies beside that
  Strings missing_disassemblers;

  fs::path tmpdir;
  bool tmpdir_writable = true;
  bool tmpdir_executable = true;
  fs::path blocked_debugger_file;  // cuda-gdb's folder or lock file in TMPDIR, if this user cannot use it

  int ptrace_scope = 0;
  bool traced = false;
  bool seccomp = false;
};

}  // namespace warpcheck
