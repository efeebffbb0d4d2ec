#include "explore/traits.h"

namespace warpcheck::explore {
namespace {

// Each in the order of its enum. The plainest choice has no name.
const Strings callee_traits = {"",       "noinline", "inlined", "static-function", "template",       "function-pointer",
                               "method", "virtual",  "lambda",  "mutable-lambda",  "generic-lambda", ""};
const Strings home_traits = {"", "shared", "static", "global", "managed", "constant"};
const Strings binding_traits = {"", "copy", "reference", "pointer"};
const Strings qualifier_traits = {"", "const", "volatile"};
const Strings role_traits = {"", "counter", "parameter", "kernel-parameter", "capture", "member"};
const Strings kind_traits = {"", "enum", "array", "struct"};
const Strings style_traits = {"", "enum-class", "aligned", "packed", "union", "derived", "vector"};

template <typename Enum>
void add_trait(Traits &traits, const Strings &names, Enum choice) {
  const std::string &name = names.at(static_cast<size_t>(choice));
  if (!name.empty()) traits.insert(name);
}

std::string trait_of_scalar(const Scalar &scalar) {
  if (scalar.kind != Scalar::Kind::integer) return std::string(scalar.name);
  return scalar.bits == 32 ? "" : std::to_string(scalar.bits) + "-bit";
}

void add_type_traits(Traits &traits, const DataType &type) {
  add_trait(traits, kind_traits, type.kind);
  add_trait(traits, style_traits, type.style);
  if (type.kind == DataType::Kind::scalar && type.size > 0) traits.insert("bit-field");
  if (type.kind == DataType::Kind::array && type.size > 4) traits.insert("long-array");
  if (const std::string name = trait_of_scalar(*type.scalar); !name.empty()) traits.insert(name);
  for (const DataType &part : type.parts) add_type_traits(traits, part);
}

// To 16 bytes or more.
bool is_over_aligned(const DataType &type) {
  if (type.style == DataType::Style::vector) return type.parts.size() == 4 && type.parts[0].scalar->bits == 32;
  return type.style == DataType::Style::aligned || std::ranges::any_of(type.parts, is_over_aligned);
}

// Whether it puts such an object on the stack, as it does with the first value of one that lives elsewhere. Of the
// calls within it, only the arguments land there, unless they are inlined.
bool realigns_stack(const Statement &statement, bool with_body) {
  const auto on_stack = [](const Variable &variable) {
    return variable.home != Home::constant && !variable.is_indirect() && is_over_aligned(variable.type);
  };
  const auto within = [&](const Statement &part) {
    return with_body && realigns_stack(part, part.kind != Statement::Kind::call || part.callee == Callee::inlined);
  };
  return std::ranges::any_of(statement.variables, on_stack) || std::ranges::any_of(statement.held, on_stack) ||
         std::ranges::any_of(statement.body, within) || std::ranges::any_of(statement.otherwise, within);
}

}  // namespace

Traits traits_of_build(const FlagSet &flags, const Index &index) {
  Traits traits;
  if (index.needs_rdc || has(flags.flags, "-rdc=true")) traits.insert("rdc");
  if (flags.name != "debug" && flags.name != "rdc") traits.insert("flags-" + flags.name);
  return traits;
}

Traits traits_of_site(const Site &site) {
  Traits traits;
  for (const Statement *around : site.around) {
    if (around->kind == Statement::Kind::branch) traits.insert("branch");
    if (around->kind == Statement::Kind::loop) traits.insert("loop");
    if (around->kind != Statement::Kind::call) continue;
    add_trait(traits, callee_traits, around->callee);
    if (is_lambda(around->callee)) traits.insert("lambda");
    if (is_method(around->callee)) traits.insert("method");
    if (around->callee != Callee::kernel) traits.insert("call");
    if (around->elsewhere) traits.insert("second-file");
    if (around->callee != Callee::kernel && around->callee != Callee::inlined && realigns_stack(*around, true))
      traits.insert("realigned");
  }
  return traits;
}

Traits traits_of_variable(const Variable &variable, size_t frame, const Index &index) {
  Traits traits;
  add_type_traits(traits, variable.type);
  add_trait(traits, home_traits, variable.home);
  add_trait(traits, binding_traits, variable.binding);
  add_trait(traits, qualifier_traits, variable.qualifier);
  add_trait(traits, role_traits, variable.role);
  if (frame >= 1) traits.insert("caller");
  if (frame >= 2) traits.insert("far-caller");
  if (variable.hides != 0) traits.insert("hiding");
  if (variable.role != Role::counter) {
    if (variable.use != Use::at_end) traits.insert("dead");
    if (variable.use == Use::never) traits.insert("unread");
    if (variable.use != Use::at_end && index.assigned.contains(variable.id)) traits.insert("dead-store");
  }

  const bool address_taken = index.address_taken.contains(variable.id) && !variable.is_indirect();
  if (address_taken) traits.insert("address-taken");
  if (variable.home == Home::automatic && variable.role != Role::capture && variable.role != Role::member) {
    const bool in_memory = !variable.is_indirect() && (address_taken || variable.type.is_aggregate() ||
                                                       variable.qualifier == Qualifier::is_volatile);
    traits.insert(in_memory ? "in-memory" : "in-register");
  }
  return traits;
}

const Strings &trait_names() {
  static const Strings names = [] {
    Strings all = {"bit-field",   "long-array",    "rdc",        "branch",      "loop",     "call",
                   "second-file", "caller",        "far-caller", "hiding",      "dead",     "unread",
                   "dead-store",  "address-taken", "in-memory",  "in-register", "realigned"};
    for (const Strings &table :
         {callee_traits, home_traits, binding_traits, qualifier_traits, role_traits, kind_traits, style_traits})
      all.insert(all.end(), table.begin(), table.end());
    for (const Scalar &scalar : scalars()) all.push_back(trait_of_scalar(scalar));
    std::erase(all, "");
    return all;
  }();
  return names;
}

}  // namespace warpcheck::explore
