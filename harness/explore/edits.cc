#include "explore/edits.h"

namespace warpcheck::explore {
namespace {

// Offers each edit that the specimen allows, and makes those that are taken.
class Editor {
 public:
  using Take = std::function<bool(const Edit &)>;

  Editor(Specimen &specimen, Take take) : specimen_(specimen), take_(std::move(take)) {
    const Index index = mend(specimen.sketch);
    if (!specimen.only) return;
    central_ = {specimen.only->stop};
    if (const auto site = index.sites.find(specimen.only->stop); site != index.sites.end()) {
      for (const Statement *around : site->second.around) central_.insert(around->id);
    }
    for (int id = specimen.only->variable; index.variables.contains(id); id = index.variables.at(id)->origin)
      central_.insert(id);
  }

  void edit(const FlagSet &debug) {
    if (specimen_.flags->name != debug.name && !specimen_.lines_only && take_({Kind::debug_flags, 0, true}))
      specimen_.flags = &debug;
    edit_body(specimen_.sketch.kernels);
    mend(specimen_.sketch);
  }

 private:
  using Kind = Edit::Kind;
  using Body = std::vector<Statement>;

  bool take(Kind kind, int id) const { return take_({kind, id, central_.contains(id)}); }
  bool removes(int id) const { return !central_.contains(id) && take(Kind::remove, id); }

  void edit_formula(Formula &formula, int id) const {
    // What a formula reads is seldom the point, even in the variable that fails.
    if ((formula.source != 0 || formula.factor > 1 || formula.offset > 999) && take_({Kind::plain_formula, id}))
      formula = {.factor = std::min(formula.factor, 1U), .offset = formula.offset % 900 + 2};
  }

  void edit_type(DataType &type, bool central) const {
    const bool is_int = type.kind == DataType::Kind::scalar && type.scalar == scalars().data() && type.size == 0;
    if (!is_int && take_({Kind::plain_int, type.id, central})) {
      type = {.id = type.id};
      return;
    }
    if (type.style != DataType::Style::plain && take_({Kind::plain_style, type.id, central}))
      type.style = DataType::Style::plain;
    for (size_t i = type.parts.size(); i-- > 0;) {
      if (type.parts.size() > 1 && take_({Kind::drop_part, type.parts[i].id, central})) {
        type.parts.erase(type.parts.begin() + static_cast<std::ptrdiff_t>(i));
      } else if (type.style != DataType::Style::vector) {
        edit_type(type.parts[i], central);
      }
    }
    if (type.parts.size() == 1 && take_({Kind::hoist, type.id, central})) type = DataType(type.parts[0]);
  }

  void edit_variable(Variable &variable) const {
    const int id = variable.id;
    if (variable.binding != Binding::fresh && take(Kind::detach, id)) variable.binding = Binding::fresh;
    if (variable.home != Home::automatic && take(Kind::automatic, id)) variable.home = Home::automatic;
    if (variable.qualifier != Qualifier::none && take(Kind::unqualify, id)) variable.qualifier = Qualifier::none;
    if (variable.hides != 0 && take(Kind::unhide, id)) variable.hides = 0;
    // A fault in a live variable makes the better report. Any other needs no line to keep it.
    const bool checked = specimen_.only && specimen_.only->variable == id;
    if (checked && variable.use == Use::never && take(Kind::read_once, id)) variable.use = Use::at_once;
    const Use plainest = checked ? Use::at_end : Use::never;
    if (variable.use != plainest && take_({Kind::liveness, id, checked})) variable.use = plainest;
    if (variable.binding != Binding::fresh) return;
    edit_formula(variable.formula, id);
    edit_type(variable.type, central_.contains(id));
  }

  void edit_call(Statement &call) const {
    for (std::vector<Variable> *variables : {&call.held, &call.variables}) {
      std::erase_if(*variables, [&](const Variable &variable) { return removes(variable.id); });
      for (Variable &variable : *variables) edit_variable(variable);
      std::erase_if(*variables, [&](const Variable &variable) {
        if (!central_.contains(variable.id) || !take(Kind::make_local, variable.id)) return false;
        call.body.insert(call.body.begin(), declaring(variable));
        return true;
      });
    }
    if (call.elsewhere && take(Kind::same_file, call.id)) call.elsewhere = false;
    if (call.callee == Callee::plain || call.callee == Callee::kernel || !take(Kind::plain_call, call.id)) return;
    if (call.callee == Callee::virtual_method) {
      call.callee = Callee::method;
    } else if (is_lambda(call.callee) && call.callee != Callee::lambda) {
      call.callee = Callee::lambda;
    } else {
      call.callee = Callee::plain;
      std::ranges::move(std::exchange(call.held, {}), std::back_inserter(call.variables));
    }
  }

  // What was in it takes its place, with its parameters or its counter as locals.
  static void unwrap(Statement &statement, Body &into) {
    for (const std::vector<Variable> &variables : {statement.held, statement.variables}) {
      for (const Variable &variable : variables) into.push_back(declaring(variable));
    }
    std::ranges::move(statement.body, std::back_inserter(into));
    std::ranges::move(statement.otherwise, std::back_inserter(into));
  }

  void edit_body(Body &body) const {
    for (Statement &statement : std::exchange(body, {})) {
      if (removes(statement.id)) continue;
      if (statement.kind == Statement::Kind::declare) edit_variable(statement.variables.front());
      edit_formula(statement.formula, statement.id);
      edit_body(statement.body);
      edit_body(statement.otherwise);
      if (statement.kind == Statement::Kind::call) edit_call(statement);
      if (statement.kind >= Statement::Kind::block && statement.callee != Callee::kernel &&
          take(Kind::unwrap, statement.id)) {
        unwrap(statement, body);
      } else {
        body.push_back(std::move(statement));
      }
    }
  }

  Specimen &specimen_;
  const Take take_;
  std::set<int> central_;
};

}  // namespace

std::vector<Edit> list_edits(const Specimen &specimen, const FlagSet &debug) {
  Specimen copy = specimen;
  std::vector<Edit> edits;
  Editor(copy, [&](const Edit &edit) {
    edits.push_back(edit);
    return false;
  }).edit(debug);
  return edits;
}

Specimen with_edits(Specimen specimen, const std::set<Edit> &edits, const FlagSet &debug) {
  Editor(specimen, [&](const Edit &edit) { return edits.contains(edit); }).edit(debug);
  return specimen;
}

}  // namespace warpcheck::explore
