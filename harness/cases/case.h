#pragma once

#include <map>
#include <set>

#include "base/coordinates.h"
#include "base/files.h"
#include "base/text.h"

namespace warpcheck {

struct SourceLine {
  fs::path file;
  int line = 0;
  bool operator==(const SourceLine &) const = default;
};

enum class Side { none, host, device };

// What a flag set promises about one side, and so what a check needs of it.
enum class Promise { nothing, lines, values };

// Where, on which thread, and at which of its arrivals a check is made.
struct Place {
  std::string label;
  Side side = Side::none;
  Focus focus;
  int hit = 1;
  bool operator==(const Place &) const = default;
};

enum class CheckKind {
  // Read at a stop.
  value,
  pointee,
  type,
  printed,
  locals,
  arguments,
  backtrace,
  kernel,
  threads,
  lanes,
  // Move on from a stop.
  next,
  step,
  finish,
  watch,
  returns,
  never,
  set,
  // Watch a whole run.
  breakpoint,
  fault_kind,
  fault_line,
  fault_thread,
  output,
  // Need no run.
  builds,
  code,
  described,
  described_type,
};

std::string_view name_of(CheckKind kind);
constexpr bool is_read(CheckKind kind) { return kind <= CheckKind::lanes; }
constexpr bool is_move(CheckKind kind) { return kind >= CheckKind::next && kind <= CheckKind::watch; }
constexpr bool is_value(CheckKind kind) { return kind == CheckKind::value || kind == CheckKind::pointee; }

struct ExpectedFrame {
  std::string function;
  std::string label;  // may be empty
};

struct BreakpointSpec {
  enum class By { line, function, launch };
  By by = By::line;
  std::string function;
  std::string condition;
  std::optional<Dim3> look_at;  // a thread of the stop's block, which gets the focus for a moment at each stop
  bool names_focus = false;
  bool refused = false;
};

struct Check {
  CheckKind kind = CheckKind::value;
  std::string id;
  std::string expected;  // as the XML spells it
  int xml_line = 0;
  size_t trial = 0;
  Place place;
  Promise needs = Promise::values;
  bool needs_gpu = true;

  std::string expression;
  int frame = 0;
  int move = 0;  // a step's number in its <steps>, from 1; for a read, the step that it follows
  std::optional<double> within;
  int count = 0;               // pointee: elements, or 0 for the one object
  bool device_memory = false;  // pointee
  Strings labels;              // where a step may land; where `never` forbids it
  bool loose = false;          // step
  std::string assigned;        // set
  bool must_fail = false;      // builds
  std::vector<ExpectedFrame> frames;
  BreakpointSpec breakpoint;
};

// One run of the program, or one look at its build. Checks that would disturb each other are in different trials.
enum class Trial { stops, breakpoint, fault, core, build, debug_info };

struct FurtherSource {
  enum class Into { program, static_library, shared_library };
  fs::path file;
  Into into = Into::program;
};

// The awkward surroundings that a case asks its compiler to work in. An empty name leaves that part alone.
struct Surroundings {
  std::vector<std::pair<std::string, int>> path_entries;
  std::string tmpdir;
  bool tmpdir_writable = true;
  std::string source_folder;
  std::string host_folder;
  int host_version = 0;
};

struct BuildSpec {
  enum class DeviceCode { this_gpu, other_gpu, runtime };
  Strings flags;
  Strings libraries;
  DeviceCode device_code = DeviceCode::this_gpu;
  std::vector<FurtherSource> sources;
  Surroundings surroundings;
  Strings link;  // arguments for the link alone
};

struct Needs {
  int capability = 0;  // 90 for sm_90
  std::string toolkit;
  Strings flag_sets;  // empty for all
};

// What a look at the source text tells about sharing a process with other cases.
struct SourceFacts {
  std::set<std::string> globals;         // names declared outside functions and classes
  std::set<std::string> static_holders;  // classes with static members
  bool owns_process = false;             // it changes or depends on the state of the whole process
  bool slow_to_build = false;            // it includes a library of headers, such as <thrust/…>
};

struct Case {
  std::string name;
  std::string title;
  Strings origins;
  fs::path source;  // this and every other path is absolute
  fs::path xml;
  fs::path project;             // its project file, if it has one
  std::vector<fs::path> files;  // the program, its further sources, and their own headers
  std::string fingerprint;      // of the files and the XML
  fs::path unpacked_in;  // for a case from a bundle: the folder that stands for the root of the machine that made it
  std::map<std::string, SourceLine> labels;
  SourceFacts facts;

  Needs needs;
  BuildSpec build;
  std::map<std::string, std::string> environment;
  fs::path script;

  std::vector<Check> checks;
  std::vector<Trial> trials;

  fs::path folder() const { return source.parent_path(); }
  // One of its files as a user knows it, and so for a bundle as it was before packing.
  std::string shown(const fs::path &file) const;
  // The line to blame for a check: its label's, or else the XML's own.
  SourceLine line_of(const Check &check) const;
};

}  // namespace warpcheck
