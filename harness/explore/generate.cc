#include "explore/generate.h"

#include "explore/dice.h"

namespace warpcheck::explore {
namespace {

// It chooses freely, and leaves it to mend() to settle what does not fit.
class Generator {
 public:
  Generator(std::uint64_t seed, std::uint64_t number) : dice_(seed, number) {}

  Sketch sketch() {
    Sketch made;
    const int kernels = dice_.one_of({1, 1, 1, 2, 2, 3});
    for (int i = 0; i < kernels; ++i) {
      stops_ = (5 + kernels - 1) / kernels;
      calls_ = static_cast<int>(dice_.between(i == 0 ? 2 : 0, 3 / kernels + 1));
      blocks_ = static_cast<int>(dice_.below(4 / kernels + 1));
      made.kernels.push_back(call(Callee::kernel));
    }
    return made;
  }

 private:
  using Kind = Statement::Kind;
  using Body = std::vector<Statement>;

  const Scalar *scalar_where(const std::function<bool(const Scalar &)> &wanted) {
    for (;;) {
      const Scalar &scalar = scalars()[dice_.below(scalars().size())];
      if (wanted(scalar)) return &scalar;
    }
  }

  DataType scalar_type(bool in_aggregate) {
    DataType type{.id = ++ids_};
    if (dice_.percent(6)) {
      type.kind = DataType::Kind::enumeration;
      type.scalar = scalar_where([](const Scalar &one) { return one.kind == Scalar::Kind::integer; });
      if (dice_.percent(20)) type.style = DataType::Style::scoped;
    } else if (dice_.percent(80)) {
      // GDB prints an array of wide characters as a string of another kind.
      const bool wide = !in_aggregate && dice_.percent(30);
      type.scalar =
          scalar_where([&](const Scalar &one) { return wide || one.kind != Scalar::Kind::character || one.bits == 8; });
    }
    return type;
  }

  DataType record_type(int depth) {
    using enum DataType::Style;
    DataType type{.id = ++ids_, .kind = DataType::Kind::record};
    if (dice_.percent(50)) type.style = dice_.one_of({aligned, aligned, packed, overlaid, derived, vector, vector});
    if (type.style == aligned) type.size = 16 << depth;  // never weaker than that of a member
    if (type.style == derived && depth == 0) type.style = plain;
    if (type.style == derived) type.parts.push_back(record_type(0));
    const Scalar *element = scalar_where([](const Scalar &one) { return !one.vector_name.empty(); });
    for (size_t count = dice_.between(type.style == derived ? 1 : 2, 4); count > 0; --count) {
      if (type.style == vector || (type.style == overlaid && !type.parts.empty())) {
        type.parts.push_back({.id = ++ids_, .scalar = type.style == vector ? element : &scalars()[dice_.below(4)]});
      } else if (dice_.percent(10)) {
        type.parts.push_back({.id = ++ids_, .scalar = &scalars()[dice_.below(2)]});
        type.parts.back().size = static_cast<int>(dice_.between(2, 21));
      } else {
        type.parts.push_back(any_type(type.style == packed ? 0 : depth, true));
      }
    }
    return type;
  }

  DataType any_type(int depth, bool in_aggregate) {
    if (depth == 0 || !dice_.percent(in_aggregate ? 25 : aggregates_)) return scalar_type(in_aggregate);
    if (dice_.percent(65)) return record_type(depth - 1);
    DataType type{.id = ++ids_, .kind = DataType::Kind::array, .size = static_cast<int>(dice_.between(1, 4))};
    type.parts.push_back(any_type(depth - 1, true));
    if (!type.parts[0].is_aggregate() && dice_.percent(15)) type.size = static_cast<int>(dice_.between(9, 40));
    return type;
  }

  int any_variable() { return scope_.empty() ? 0 : scope_[dice_.below(scope_.size())]; }

  Formula formula() {
    Formula made;
    if (dice_.percent(50)) made.source = any_variable();
    made.leaf = dice_.below(8);
    made.factor = dice_.percent(6) ? 0 : dice_.one_of({1U, 3U, 7U, 11U, 101U, 65599U});
    made.offset = dice_.percent(75) ? dice_.between(2, 999) : dice_.below(0xffffffff);
    return made;
  }

  Variable variable(size_t bound_percent) {
    Variable made{.id = ++ids_, .type = any_type(3, false), .formula = formula()};
    if (dice_.percent(bound_percent)) {
      made.binding = dice_.one_of({Binding::copy, Binding::copy, Binding::reference, Binding::pointer});
      made.origin = any_variable();
    }
    if (dice_.percent(15)) made.qualifier = dice_.percent(75) ? Qualifier::is_const : Qualifier::is_volatile;
    // One that is no longer read may be optimized out, but must not be wrong.
    if (dice_.percent(short_lived_)) made.use = dice_.percent(75) ? Use::at_once : Use::never;
    return made;
  }

  Statement declaration_of(const Variable &declared) {
    scope_.push_back(declared.id);
    return declaring(declared);
  }

  Statement local() {
    Variable made = variable(20);
    if (dice_.percent(spaces_)) {
      using enum Home;
      made.home = dice_.one_of({shared, shared, function_static, global, managed, constant});
      // A warp's worth of the largest types would not fit.
      if (made.home == shared) made.type = any_type(1, false);
    }
    if (dice_.percent(25)) made.hides = any_variable();
    return declaration_of(made);
  }

  Statement stop() {
    --stops_;
    return {.id = ++ids_, .kind = Kind::stop, .formula = formula(), .again = dice_.percent(50)};
  }

  Statement compound() {
    --blocks_;
    Statement made{.id = ++ids_, .kind = dice_.one_of({Kind::block, Kind::branch, Kind::branch, Kind::loop})};
    const size_t outer = scope_.size();
    if (made.kind == Kind::loop) {
      made.modulus = dice_.between(1, 3);
      made.variables.push_back({.id = ++ids_, .type = {.scalar = &scalars()[1]}, .use = Use::never});
      scope_.push_back(ids_);
    }
    if (made.kind == Kind::branch) {
      made.formula = formula();
      made.modulus = dice_.one_of({0U, 2U, 2U, 3U, 5U});
      if (dice_.percent(50)) made.otherwise = body(1);
    }
    made.body = body(1);
    scope_.resize(outer);
    return made;
  }

  Statement inner_call() {
    --calls_;
    if (dice_.percent(40)) return call(dice_.one_of({Callee::lambda, Callee::mutable_lambda, Callee::generic_lambda}));
    for (;;) {
      const auto callee = static_cast<Callee>(dice_.below(static_cast<size_t>(Callee::lambda)));
      // One indirect call inside another might recur, for all the compiler knows, so it would not size the stack.
      const bool indirect = callee == Callee::by_pointer || callee == Callee::virtual_method;
      if (!indirect || !std::exchange(called_indirectly_, true)) return call(callee);
    }
  }

  Statement call(Callee callee) {
    const bool kernel = callee == Callee::kernel;
    Statement made{.id = ++ids_, .kind = Kind::call, .callee = callee, .elsewhere = dice_.percent(12)};
    const size_t outer_share = std::exchange(short_lived_, kernel ? 15 : dice_.one_of({0U, 20U, 20U, 100U, 100U}));
    std::vector<int> inner;
    for (size_t count = is_lambda(callee) || is_method(callee) ? dice_.between(1, 4) : 0; count > 0; --count)
      inner.push_back(made.held.emplace_back(variable(90)).id);
    for (size_t count = dice_.percent(8) ? 12 : dice_.below(5); count > 0; --count)
      inner.push_back(made.variables.emplace_back(variable(60)).id);
    const std::vector<int> outer = std::exchange(scope_, inner);
    // Small functions matter too: their registers are laid out quite differently.
    made.body = body(kernel ? 4 : dice_.one_of({0U, 0U, 1U, 3U}), kernel);
    scope_ = outer;
    short_lived_ = outer_share;
    return made;
  }

  // Many scalars, all live at once.
  void add_crowd(Body &made) {
    crowded_ = false;
    for (size_t count = dice_.between(16, 48); count > 0; --count)
      made.push_back(declaration_of({.id = ++ids_, .type = scalar_type(false), .formula = formula()}));
  }

  Body body(size_t locals, bool outermost = false) {
    const size_t outer = scope_.size();
    Body made;
    for (size_t count = dice_.between(locals, 2 * locals); count > 0; --count) made.push_back(local());
    if (crowded_ && dice_.percent(40)) add_crowd(made);
    bool stopped = false;
    for (size_t count = dice_.between(locals, 2 * locals + 1); count > 0; --count) {
      const unsigned choice = dice_.below(100);
      if (choice < 35 && calls_ > 0 && stops_ > 0) {
        made.push_back(inner_call());
      } else if (choice < 55 && blocks_ > 0 && stops_ > 0) {
        made.push_back(compound());
      } else if (choice < 75) {
        made.push_back({.id = ++ids_, .kind = Kind::assign, .formula = formula(), .target = any_variable()});
        made.back().leaf = dice_.below(8);
      } else if (choice < 85 && stops_ > 0 && !std::exchange(stopped, true)) {
        made.push_back(stop());
      } else {
        made.push_back(local());
      }
    }
    while (outermost && calls_ > 0) made.push_back(inner_call());
    if (!stopped) made.push_back(stop());
    scope_.resize(outer);
    return made;
  }

  Dice dice_;
  // Each program leans its own way. A fault that spoils all of one kind then leaves programs that look past it.
  size_t aggregates_ = dice_.one_of({0U, 20U, 40U, 60U});
  size_t spaces_ = dice_.one_of({0U, 10U, 35U});
  bool crowded_ = dice_.percent(25);

  size_t short_lived_ = 0;  // the percentage of the variables of the function in hand
  int ids_ = 0;
  int stops_ = 0;
  int calls_ = 0;
  int blocks_ = 0;
  bool called_indirectly_ = false;
  std::vector<int> scope_;
};

}  // namespace

Sketch generate(std::uint64_t seed, std::uint64_t number) { return Generator(seed, number).sketch(); }

}  // namespace warpcheck::explore
