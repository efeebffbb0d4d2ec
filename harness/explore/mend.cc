#include "explore/mend.h"

#include <fmt/format.h>

namespace warpcheck::explore {
namespace {

class Mender {
 public:
  explicit Mender(std::string tag) : tag_(std::move(tag)) {}

  Index mend_all(Sketch &sketch) {
    for (Statement &kernel : sketch.kernels) mend_call(kernel);
    return std::move(index_);
  }

 private:
  using Scope = std::vector<const Variable *>;
  using Kind = Statement::Kind;

  const Variable *visible(int id) const {
    const auto found = std::ranges::find(scope_, id, &Variable::id);
    return found == scope_.end() ? nullptr : *found;
  }

  void mend_formula(Formula &formula) const {
    const Variable *source = formula.factor == 0 ? nullptr : visible(formula.source);
    formula.source = source == nullptr ? 0 : source->id;
    formula.leaf = source == nullptr ? 0 : formula.leaf % leaves_of(source->type).size();
  }

  void mend_type(DataType &type, bool may_be_bit_field) {
    using enum DataType::Style;
    if (type.kind == DataType::Kind::scalar && !may_be_bit_field) type.size = 0;
    // A member of a packed struct may be misaligned, so nothing may be bound to it.
    if (type.style == packed && std::ranges::any_of(type.parts, &DataType::is_aggregate)) type.style = plain;
    if (type.style == derived) {
      const DataType &base = type.parts[0];
      if (base.kind != DataType::Kind::record || base.style == overlaid || base.style == vector) type.style = plain;
    }
    for (DataType &part : type.parts) mend_type(part, type.kind == DataType::Kind::record && type.style != overlaid);
    if (type.kind == DataType::Kind::record || type.kind == DataType::Kind::enumeration) type.number = ++types_;
  }

  void mend_fresh(Variable &variable) {
    if (variable.role != Role::local) variable.home = Home::automatic;
    // An array can be neither assigned nor passed.
    while (variable.type.kind == DataType::Kind::array && (variable.role != Role::local || variable.has_slots()))
      variable.type = DataType(variable.type.parts[0]);
    mend_type(variable.type, false);
    if (variable.home == Home::constant || variable.role == Role::kernel_parameter) variable.formula.factor = 0;
    mend_formula(variable.formula);
    variable.origin = 0;
  }

  void mend_bound(Variable &variable, const Variable &origin, const Scope &siblings) {
    variable.home = Home::automatic;
    variable.type = origin.type;
    bool named_as_origin = false;
    if (variable.role == Role::capture) {
      if (variable.binding == Binding::pointer) variable.binding = Binding::reference;
      named_as_origin = origin.home == Home::automatic && origin.binding != Binding::pointer &&
                        origin.role != Role::member && std::ranges::count(siblings, origin.name, &Variable::name) == 0;
      if (named_as_origin) variable.name = origin.name;
    }
    if (variable.binding == Binding::copy && variable.type.kind == DataType::Kind::array && !named_as_origin)
      variable.binding = Binding::reference;
    if (variable.is_indirect()) index_.address_taken.insert(origin.id);
    if (variable.is_indirect() || named_as_origin) variable.read_only = origin.read_only;
  }

  void mend_variable(Variable &variable, Role role, const Scope &siblings = {}) {
    variable.role = role;
    variable.name = fmt::format("v{}", variable.id);
    variable.read_only = role == Role::counter;
    variable.deduced = false;
    const Variable *origin = role == Role::member ? nullptr : visible(variable.origin);
    if (origin == nullptr || origin->qualifier == Qualifier::is_volatile) variable.binding = Binding::fresh;
    if (variable.binding == Binding::fresh) {
      mend_fresh(variable);
    } else {
      mend_bound(variable, *origin, siblings);
    }
    if (variable.home >= Home::global) variable.name += tag_;

    const bool may_be_volatile = role == Role::local && !variable.is_indirect() && !variable.type.is_aggregate();
    if (variable.home != Home::automatic || role == Role::capture || role == Role::member ||
        (variable.qualifier == Qualifier::is_volatile && !may_be_volatile)) {
      variable.qualifier = Qualifier::none;
    }
    if (variable.qualifier == Qualifier::is_const || variable.home == Home::constant) variable.read_only = true;
    index_.variables[variable.id] = &variable;
  }

  // Only a block's first statement hides a name. A debugger takes the inner variable for the whole block, as DWARF lets
  // it, while C++ takes it from the declaration on.
  void mend_declaration(Variable &variable, bool may_hide) {
    const Variable *hidden = may_hide && variable.home == Home::automatic ? visible(variable.hides) : nullptr;
    if (hidden != nullptr && hidden->role == Role::counter) hidden = nullptr;
    std::erase(scope_, hidden);
    mend_variable(variable, Role::local);
    variable.hides = hidden == nullptr ? 0 : hidden->id;
    if (hidden != nullptr) variable.name = hidden->name;
    scope_.push_back(&variable);
  }

  void mend_call(Statement &call) {
    const bool kernel = call.callee == Callee::kernel;
    if (!is_lambda(call.callee) && !is_method(call.callee)) call.held.clear();
    Scope inner;
    for (Variable &held : call.held) {
      mend_variable(held, is_lambda(call.callee) ? Role::capture : Role::member, inner);
      if (is_lambda(call.callee) && call.callee != Callee::mutable_lambda && !held.is_indirect()) held.read_only = true;
      inner.push_back(&held);
    }
    for (Variable &parameter : call.variables) {
      mend_variable(parameter, kernel ? Role::kernel_parameter : Role::parameter);
      parameter.deduced = (call.callee == Callee::templated || call.callee == Callee::generic_lambda) &&
                          &parameter == &call.variables.front() && !parameter.is_indirect();
      inner.push_back(&parameter);
    }
    const bool may_move = kernel || call.callee == Callee::plain || call.callee == Callee::noinline;
    if (!may_move || std::ranges::any_of(around_, &Statement::elsewhere)) call.elsewhere = false;
    if (call.elsewhere && !kernel) index_.needs_rdc = true;

    callers_.push_back(std::exchange(scope_, inner));
    mend_body(call, call.body);
    scope_ = std::move(callers_.back());
    callers_.pop_back();
  }

  void mend_body(const Statement &owner, std::vector<Statement> &body) {
    const Scope outer = scope_;
    around_.push_back(&owner);
    for (Statement &statement : body) mend_statement(statement, owner.kind != Kind::call && &statement == body.data());
    around_.pop_back();
    scope_ = outer;
  }

  void mend_statement(Statement &statement, bool may_hide) {
    mend_formula(statement.formula);
    switch (statement.kind) {
      case Kind::declare: return mend_declaration(statement.variables.front(), may_hide);
      case Kind::call: return mend_call(statement);
      case Kind::assign: {
        const Variable *target = visible(statement.target);
        if (target == nullptr || target->read_only) {
          statement.target = 0;
        } else {
          statement.leaf %= leaves_of(target->type).size();
          index_.assigned.insert(target->id);
        }
        return;
      }
      case Kind::stop: {
        Site site{&statement, around_, {scope_}};
        site.in_frame.insert(site.in_frame.end(), callers_.rbegin(), callers_.rend() - 1);
        index_.sites[statement.id] = std::move(site);
        return;
      }
      case Kind::loop:
        mend_variable(statement.variables.front(), Role::counter);
        scope_.push_back(&statement.variables.front());
        mend_body(statement, statement.body);
        return scope_.pop_back();
      case Kind::block:
      case Kind::branch: mend_body(statement, statement.body); return mend_body(statement, statement.otherwise);
    }
  }

  const std::string tag_;
  Index index_;
  Scope scope_;
  std::vector<Scope> callers_;  // the first is the host's
  std::vector<const Statement *> around_;
  int types_ = 0;
};

}  // namespace

Index mend(Sketch &sketch, const std::string &tag) { return Mender(tag).mend_all(sketch); }

}  // namespace warpcheck::explore
