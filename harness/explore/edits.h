#pragma once

#include "explore/specimen.h"

namespace warpcheck::explore {

// One way to make a specimen smaller or plainer. It means the same after other edits, and any set of them can be made.
struct Edit {
  enum class Kind {
    debug_flags,
    remove,
    unwrap,
    plain_call,
    same_file,
    make_local,
    detach,
    automatic,
    unqualify,
    unhide,
    read_once,
    liveness,
    plain_formula,
    plain_int,
    hoist,
    plain_style,
    drop_part,
  };
  Kind kind = Kind::remove;
  int id = 0;            // of a statement, a variable or a type
  bool central = false;  // it touches the failing check itself, and not just what else is in the program

  bool operator<(const Edit &other) const { return std::pair(kind, id) < std::pair(other.kind, other.id); }
};

// Larger cuts come before the smaller ones within them. `debug` is the flag set to fall back to.
std::vector<Edit> list_edits(const Specimen &specimen, const FlagSet &debug);
Specimen with_edits(Specimen specimen, const std::set<Edit> &edits, const FlagSet &debug);

}  // namespace warpcheck::explore
