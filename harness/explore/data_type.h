#pragma once

#include <functional>

#include "base/text.h"
#include "explore/scalars.h"

namespace warpcheck::explore {

struct DataType {
  enum class Kind { scalar, enumeration, array, record };
  enum class Style { plain, scoped, aligned, packed, overlaid, derived, vector };
  int id = 0;
  Kind kind = Kind::scalar;
  Style style = Style::plain;
  const Scalar *scalar = scalars().data();  // for an enumeration, its underlying type
  int size = 0;                             // a bit-field's width, an array's length or a record's alignment
  std::vector<DataType> parts;              // the element, or the members; a base class or a union's live one is first
  int number = 0;                           // in its name; set by mend()

  bool is_aggregate() const { return kind == Kind::array || kind == Kind::record; }
};

// A scalar or an enumeration within an object, which the program gives a value.
struct Leaf {
  std::string path;  // such as ".a3[1]"
  const DataType *type = nullptr;

  std::string code_from(const std::string &key) const;
  Cell cell_from(std::uint32_t key) const;
};

std::vector<Leaf> leaves_of(const DataType &type);

// `declarator` is such as "v1" or "&v1". With no name in it, the result names the type.
std::string declaration(const DataType &type, const std::string &declarator = "");
// One line for each struct, union and enum in it, in an order that compiles.
Strings definitions(const DataType &type);
// `key_of` gives the code for the key of each leaf, by its place.
std::string initialiser(const DataType &type, const std::function<std::string(size_t)> &key_of);
// As a case's XML spells it. There is a cell for each leaf.
std::string object_text(const DataType &type, const std::vector<Cell> &cells);

}  // namespace warpcheck::explore
