#include "explore/forecast.h"

#include <memory>

#include "explore/source.h"

namespace warpcheck::explore {
namespace {

// Does for one thread what source.cc writes.
class Interpreter {
 public:
  Interpreter(const Index &index, unsigned thread, bool watched, Forecast &forecast)
      : index_(index), thread_(thread), watched_(watched), forecast_(forecast) {}

  std::uint32_t call(const Statement &callee, std::uint32_t so_far = 0) {
    for (const Variable &held : callee.held) declare(held);
    for (const Variable &parameter : callee.variables) declare(parameter);
    const std::uint32_t outer = std::exchange(sum_, thread_ + so_far);
    const auto use_inputs = [&](Use when) {
      for (const Variable &held : callee.held) use(held, when);
      for (const Variable &parameter : callee.variables) use(parameter, when);
    };
    use_inputs(Use::at_once);
    block(callee.body);
    use_inputs(Use::at_end);
    return std::exchange(sum_, outer);
  }

 private:
  using Kind = Statement::Kind;
  using Object = std::vector<Cell>;

  Leaf leaf_of(int variable, size_t leaf) const { return leaves_of(index_.variables.at(variable)->type).at(leaf); }

  std::uint32_t key_in(int variable, size_t leaf) const {
    return cell_to_key(*leaf_of(variable, leaf).type->scalar, objects_.at(variable)->at(leaf));
  }

  std::uint32_t key(const Formula &formula) const {
    return (formula.source == 0 ? thread_ : key_in(formula.source, formula.leaf)) * formula.factor + formula.offset;
  }

  void declare(const Variable &variable) {
    auto object = std::make_shared<Object>();
    if (variable.binding == Binding::fresh) {
      for (const Leaf &leaf : leaves_of(variable.type))
        object->push_back(leaf.cell_from(key(variable.formula.for_leaf(object->size()))));
    }
    if (variable.binding == Binding::copy) *object = *objects_.at(variable.origin);
    objects_[variable.id] = variable.is_indirect() ? objects_.at(variable.origin) : object;
  }

  void use(const Variable &variable, Use when) {
    for (const size_t leaf : leaves_used(variable, when)) sum_ += key_in(variable.id, leaf);
  }

  void block(const std::vector<Statement> &body) {
    for (const Statement &one : body) statement(one);
    for (const Variable *variable : declared_in(body)) use(*variable, Use::at_end);
  }

  void arrive(const Statement &stop) {
    forecast_.reached.insert(stop.id);
    const int hit = ++hits_[stop.id];
    if (!watched_ || hit > (stop.again ? 2 : 1)) return;
    Visit &visit = forecast_.visits.emplace_back(Visit{stop.id, thread_, hit});
    for (const auto &frame : index_.sites.at(stop.id).in_frame) {
      for (const Variable *one : frame) visit.values[one->id] = object_text(one->type, *objects_.at(one->id));
    }
  }

  void statement(const Statement &one) {
    switch (one.kind) {
      case Kind::declare: declare(one.variables.front()); return use(one.variables.front(), Use::at_once);
      case Kind::block: return block(one.body);
      case Kind::branch:
        return block(one.modulus > 0 && key(one.formula) % one.modulus == 0 ? one.body : one.otherwise);
      case Kind::assign:
        if (one.target == 0) return;
        objects_.at(one.target)->at(one.leaf) =
            leaf_of(one.target, one.leaf).cell_from(key_in(one.target, one.leaf) + key(one.formula));
        return;
      case Kind::stop:
        arrive(one);
        sum_ = sum_ * 3 + key(one.formula);
        return;
      case Kind::call: {
        const std::uint32_t returned = call(one);
        sum_ += returned;
        return;
      }
      case Kind::loop:
        for (Cell round = 0; round < (one.modulus > 1 ? thread_ % one.modulus + 1 : 2); ++round) {
          objects_[one.variables.front().id] = std::make_shared<Object>(1, round);
          block(one.body);
        }
    }
  }

  const Index &index_;
  const unsigned thread_;
  const bool watched_;
  Forecast &forecast_;
  std::map<int, std::shared_ptr<Object>> objects_;
  std::map<int, int> hits_;
  std::uint32_t sum_ = 0;
};

}  // namespace

Forecast forecast(const Sketch &sketch, const Index &index, const std::vector<unsigned> &watched) {
  Forecast made;
  for (unsigned thread = 0; thread < warp_size; ++thread) {
    Interpreter interpreter(index, thread, has(watched, thread), made);
    std::uint32_t total = 0;
    for (const Statement &kernel : sketch.kernels) total = interpreter.call(kernel, total);
    if (thread == printed_thread) made.result = total;
  }
  return made;
}

}  // namespace warpcheck::explore
