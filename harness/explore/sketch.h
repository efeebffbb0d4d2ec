#pragma once

#include "explore/data_type.h"

// A generated program, as a tree. Each function hangs from the one statement that calls it. Each of a warp's threads
// touches only objects of its own, so there is no race, and what a thread sees can be worked out for it alone.
//
// Any tree stands for a well-defined program, since mend() settles whatever does not fit. That is what lets the
// shrinker cut anywhere.
namespace warpcheck::explore {

constexpr unsigned warp_size = 32;

// A key: source * factor + offset, where the source is a leaf of a variable, or else threadIdx.x.
struct Formula {
  int source = 0;
  size_t leaf = 0;
  std::uint32_t factor = 1;
  std::uint32_t offset = 0;

  // Each leaf of a new object has its own.
  Formula for_leaf(size_t index) const {
    return {source, leaf, factor, offset + 37 * static_cast<std::uint32_t>(index)};
  }
};

// A variable from `shared` to `managed` is an array with a slot for each thread.
enum class Home { automatic, shared, function_static, global, managed, constant };
enum class Binding { fresh, copy, reference, pointer };
enum class Qualifier { none, is_const, is_volatile };
// When it is read for the sake of it. At the end of its scope, that keeps it live at every stop.
enum class Use { at_end, at_once, never };
enum class Role { local, counter, parameter, kernel_parameter, capture, member };

struct Variable {
  int id = 0;
  DataType type;  // of the object, also where it is reached through a reference or a pointer
  Home home = Home::automatic;
  Binding binding = Binding::fresh;
  Qualifier qualifier = Qualifier::none;
  Formula formula;  // for a fresh one
  int origin = 0;   // for any other: the variable that it is bound to
  int hides = 0;    // an outer variable whose name it takes
  Use use = Use::at_end;

  // Set by mend().
  std::string name;
  Role role = Role::local;
  bool read_only = false;
  bool deduced = false;  // its type is spelled as a template parameter, or as auto

  bool has_slots() const { return home != Home::automatic && home != Home::constant; }
  bool is_indirect() const { return binding == Binding::reference || binding == Binding::pointer; }
  // The code that names the thread's object.
  std::string object(std::string_view thread = "threadIdx.x") const {
    if (has_slots()) return name + "[" + std::string(thread) + "]";
    return binding == Binding::pointer ? "(*" + name + ")" : name;
  }
};

enum class Callee {
  plain,
  noinline,
  inlined,
  internal,
  templated,
  by_pointer,
  method,
  virtual_method,
  lambda,
  mutable_lambda,
  generic_lambda,
  kernel,
};
constexpr bool is_lambda(Callee callee) { return callee >= Callee::lambda && callee <= Callee::generic_lambda; }
constexpr bool is_method(Callee callee) { return callee == Callee::method || callee == Callee::virtual_method; }

struct Statement {
  enum class Kind { declare, assign, stop, block, branch, loop, call };
  int id = 0;
  Kind kind = Kind::stop;
  std::vector<Variable> variables;  // the one declared, a loop's counter, or the parameters
  std::vector<Variable> held;       // a lambda's captures, or the members of a method's object
  Formula formula;                  // what a stop or an assignment adds, or what a branch tests
  int target = 0;                   // of an assignment, which with none does nothing
  size_t leaf = 0;
  // A branch is taken where the key is a multiple of this, and never for 0. A loop runs twice, or with more than 1
  // here, from once to this often, by thread.
  unsigned modulus = 0;
  bool again = false;  // a stop is also checked at each thread's second arrival
  Callee callee = Callee::plain;
  bool elsewhere = false;  // the callee is in a second source file
  std::vector<Statement> body;
  std::vector<Statement> otherwise;

  std::string function() const { return (callee == Callee::kernel ? "k" : "f") + std::to_string(id); }
  // For a stop or a call.
  std::string label() const { return (kind == Kind::call ? "call" : "stop") + std::to_string(id); }
};

inline Statement declaring(const Variable &variable) {
  return {.id = variable.id, .kind = Statement::Kind::declare, .variables = {variable}};
}

struct Sketch {
  std::vector<Statement> kernels;  // calls, launched in this order
};

// The leaves that are read at that time: the first and the last, or none.
inline std::vector<size_t> leaves_used(const Variable &variable, Use when) {
  if (variable.use != when) return {};
  const size_t count = leaves_of(variable.type).size();
  return count == 1 ? std::vector<size_t>{0} : std::vector<size_t>{0, count - 1};
}

// Those of a body that end with it.
inline std::vector<const Variable *> declared_in(const std::vector<Statement> &body) {
  std::vector<const Variable *> variables;
  for (const Statement &statement : body) {
    if (statement.kind == Statement::Kind::declare) variables.push_back(&statement.variables.front());
  }
  return variables;
}

}  // namespace warpcheck::explore
