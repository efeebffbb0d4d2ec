#pragma once

#include <map>
#include <set>

#include "explore/sketch.h"

namespace warpcheck::explore {

// What surrounds a stop.
struct Site {
  const Statement *stop = nullptr;
  std::vector<const Statement *> around;                // from its kernel inwards
  std::vector<std::vector<const Variable *>> in_frame;  // what can be named in each frame, from the innermost
};

// It points into the sketch.
struct Index {
  std::map<int, const Variable *> variables;
  std::map<int, Site> sites;
  std::set<int> address_taken;
  std::set<int> assigned;
  bool needs_rdc = false;  // a device function is called from another file
};

// Makes the sketch a valid program: whatever names something out of scope, or cannot be had in C++ or CUDA, becomes the
// nearest thing that can. `tag` ends the names at file scope, which programs that share a session must not have in
// common.
Index mend(Sketch &sketch, const std::string &tag = "");

}  // namespace warpcheck::explore
