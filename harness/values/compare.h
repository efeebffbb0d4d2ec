#pragma once

#include <functional>

#include "base/outcome.h"
#include "values/value.h"

namespace warpcheck {

// What printed text does not tell: whether 0.5 is a float or a double, or how long a char array is.
struct Shape {
  std::string type;  // with typedefs resolved
  size_t size = 0;
};
// Asked only where the answer matters, for a path such as ".cells[0].weight". Every index in it is 0.
using ShapeOf = std::function<Shape(const std::string &path)>;

struct Comparison {
  Outcome outcome = Outcome::pass;
  std::string path;      // of the first member or element that differs
  std::string observed;  // what is there
  std::string expected;  // what should be
};

Comparison compare_values(const Value &expected, const Value &observed, const ShapeOf &shape_of,
                          std::optional<double> within = std::nullopt);

}  // namespace warpcheck
