#pragma once

#include <map>

#include "base/outcome.h"
#include "cases/catalog.h"
#include "toolchain/identity.h"

namespace warpcheck {

enum class Status { ok, known, fixed, unexpected, flaky };
constexpr std::array<std::string_view, 5> status_names = {"ok", "known", "fixed", "unexpected", "flaky"};
constexpr std::string_view name_of(Status status) { return status_names.at(static_cast<size_t>(status)); }

// One try at one check.
struct Attempt {
  Outcome outcome = Outcome::not_reached;
  bool alone = false;  // seen in a plain executable, and not in a shared session
  std::string observed;
  std::string transcript;  // "PATH:FIRST-LAST", with PATH below the results folder; may be empty
};

struct Result {
  std::string case_name;
  std::string toolchain;
  std::string flags;
  std::string check;
  Status status = Status::ok;
  Side side = Side::none;
  std::string expected;
  Attempt last;                  // the one that counts
  std::vector<Attempt> earlier;  // kept where a check was tried more than once
  std::string message;           // for a failure or a skip: what differs, or why
  std::string where;             // for a failure: "FILE:LINE"
  std::string fault;             // the id of the known fault that covers it

  bool failed() const { return last.outcome != Outcome::pass && last.outcome != Outcome::skipped; }
  bool red() const { return status == Status::unexpected || status == Status::flaky; }
  // Whether `run --failed` takes it up.
  bool to_retry() const { return red() || status == Status::known || (status == Status::fixed && !last.alone); }
  bool is_device_value() const {
    return side == Side::device && (check.starts_with("value:") || check.starts_with("pointee:"));
  }
};

// Lines of a file, each with its line feed.
struct Excerpt {
  std::string file;  // as in a result's `where`
  int first = 1;
  std::string text;
};

// "FILE:LINE".
std::string where_text(const Case &subject, const SourceLine &line);

struct CaseRecord {
  std::string title;
  std::string source;  // as it would be given to `run`
  std::string fingerprint;
  std::map<std::string, std::string> labels;  // "FILE:LINE" of each
  std::vector<Excerpt> excerpts;              // around each line that a check is about
};

struct FaultRecord {
  std::string reason;
  std::string ticket;
};

struct Results {
  std::string started;  // UTC, as 2027-01-31T23:59:00Z
  double seconds = 0;
  std::string mode;      // "gpu", "no-gpu" or "dump"
  bool complete = true;  // false for a run that was cut short
  Shard shard;
  std::string selection;  // a hash of the cases and flag sets of all shards together
  MachineIdentity machine;
  std::vector<ToolchainIdentity> toolchains;
  std::map<std::string, Strings> again;  // by toolchain: the options of `run` that choose it and its inputs
  std::map<std::string, CaseRecord> cases;
  std::map<std::string, FaultRecord> faults;
  std::map<std::string, double> timings;  // docs/results.md lists them
  std::vector<Result> results;

  // The command that tries this result again alone.
  std::string command_for(const Result &result) const;
};

struct Tally {
  size_t passed = 0;
  size_t known = 0;
  size_t fixed = 0;
  size_t unexpected = 0;
  size_t flaky = 0;
  size_t skipped = 0;
  size_t controls = 0;  // failed under the control flag set, as they must

  void add(const Result &result);
  size_t total() const { return passed + known + fixed + unexpected + flaky + skipped + controls; }
};

}  // namespace warpcheck
